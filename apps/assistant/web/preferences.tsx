import type { Language } from '@kb/agent/reply';
import { Languages, Moon, Sun } from 'lucide-react';
import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import { IconButton } from './parts/icon-button.tsx';
import { en, type Words } from './words/en.ts';
import { type Formats, formatsFor } from './words/formats.ts';
import { zh } from './words/zh.ts';

const vocabularies = {
  en: { language: 'en', t: en, format: formatsFor('en') },
  zh: { language: 'zh', t: zh, format: formatsFor('zh-CN') },
} as const;

const Vocabulary = createContext<{ language: Language; t: Words; format: Formats }>(
  vocabularies.en,
);
const Switches = createContext({ isDark: false, switchLanguage() {}, switchTheme() {} });

/** The page's words and formats, in the language chosen. */
export const useWords = (): { language: Language; t: Words; format: Formats } => use(Vocabulary);

/** The language is a cookie, which the sign-in pages read too. */
function firstLanguage(): Language {
  const chosen = /(?:^|; )kb_lang=(\w+)/.exec(document.cookie)?.[1] ?? navigator.language;
  return chosen.startsWith('zh') ? 'zh' : 'en';
}

export function PreferencesProvider({ children }: { children: ReactNode }): ReactNode {
  const [language, setLanguage] = useState(firstLanguage);
  const [theme, setTheme] = useState(() => localStorage.getItem('theme'));
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;

  useLayoutEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [language, theme]);

  const switches = {
    isDark,
    switchLanguage(): void {
      const other = language === 'en' ? 'zh' : 'en';
      document.cookie = `kb_lang=${other}; path=/; max-age=31536000; samesite=lax`;
      setLanguage(other);
    },
    switchTheme(): void {
      const other = isDark ? 'light' : 'dark';
      localStorage.setItem('theme', other);
      setTheme(other);
    },
  };
  return (
    <Vocabulary value={vocabularies[language]}>
      <Switches value={switches}>{children}</Switches>
    </Vocabulary>
  );
}

export function PreferenceButtons(): ReactNode {
  const { t, language } = useWords();
  const switches = use(Switches);
  return (
    <div className="preferences">
      <button
        className="quiet"
        lang={language === 'en' ? 'zh-CN' : 'en'}
        onClick={() => switches.switchLanguage()}
      >
        <Languages /> {language === 'en' ? '中文' : 'English'}
      </button>
      <IconButton
        icon={switches.isDark ? Sun : Moon}
        label={switches.isDark ? t.lightTheme : t.darkTheme}
        onClick={() => switches.switchTheme()}
      />
    </div>
  );
}

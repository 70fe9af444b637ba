import { BadgeCheck, Lock, MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Me } from '../src/api.ts';
import { signInPath } from './client.ts';
import { Notice } from './parts/notice.tsx';
import { PreferenceButtons, useWords } from './preferences.tsx';
import { Brand } from './shell.tsx';

export function SignIn(site: Me): ReactNode {
  const { t, language } = useWords();
  return (
    <div className="sign-in">
      <header>
        <Brand {...site} />
        <PreferenceButtons />
      </header>
      <main>
        <h1>{t.signIn.title}</h1>
        <p className="lead">{t.signIn.lead}</p>
        <ul>
          {[BadgeCheck, Lock, MousePointerClick].map((Icon, index) => (
            <li key={index}>
              <Icon /> {t.signIn.promises[index]}
            </li>
          ))}
        </ul>
        {location.search.includes('sign_in=failed') && (
          <Notice tone="bad">{t.signIn.failed}</Notice>
        )}
        <a className="button primary" href={`${site.origin}${signInPath(language)}`}>
          {t.signIn.button}
        </a>
        {site.demo && <small>{t.signIn.demo}</small>}
      </main>
    </div>
  );
}

import type { Report } from '@kb/agent/reply';
import { CircleAlert, CircleCheck, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../preferences.tsx';
import { ModelText } from './model-text.tsx';

/** A document that a Skill wrote, with what the Skill's own rules made of it. */
export function ReportView({ report: { file, text, findings } }: { report: Report }): ReactNode {
  const { t } = useWords();
  return (
    <section className="report" aria-label={t.report.label}>
      <ModelText text={text} />
      <footer>
        <ul>
          {findings?.length === 0 && (
            <li data-level="OK">
              <CircleCheck /> {t.report.passed}
            </li>
          )}
          {findings?.map(({ level, problem, fix, line }, index) => (
            <li key={index} data-level={level}>
              <CircleAlert /> {t.report.finding(level === 'ERROR', problem, fix, line)}
            </li>
          ))}
        </ul>
        <a
          className="button"
          download={file}
          href={`data:text/markdown;charset=utf-8,${encodeURIComponent(text.replace(/\p{Cs}/gu, ''))}`}
        >
          <Download /> {t.report.download}
        </a>
      </footer>
    </section>
  );
}

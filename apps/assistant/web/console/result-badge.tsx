import type { ReactNode } from 'react';
import { Badge, type Tone } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';

const TONES: Record<string, Tone> = {
  ok: 'good',
  approved: 'good',
  intent: 'plain',
  approval_required: 'plain',
  error: 'bad',
  unavailable: 'bad',
};

/** How a call ended. A refusal is a guard at work, so it is not coloured as a fault. */
export function ResultBadge({ result, count }: { result: string; count?: number }): ReactNode {
  const { t, format } = useWords();
  return (
    <Badge tone={TONES[result] ?? 'warn'}>
      {t.console.results[result] ?? result}
      {count && ` × ${format.number(count)}`}
    </Badge>
  );
}

/** Why it ended so. A server may have codes of its own, which are shown as codes. */
export function Reason({ code }: { code: string }): ReactNode {
  const { reasons, httpStatus } = useWords().t.console;
  if (Object.hasOwn(reasons, code)) return reasons[code];
  const status = /^http_(\d+)$/.exec(code)?.[1];
  return status ? httpStatus(status) : <code>{code}</code>;
}

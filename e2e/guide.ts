import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { shell } from './checkout.ts';
import { root } from './demo.ts';

/** An `sh` block of a page, and the lines of the `text` block that shows its output. */
export interface Step {
  script: string;
  shown: string[];
}

export function stepsOf(page: string): Step[] {
  const blocks = /^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;
  return [...readFileSync(join(root, page), 'utf8').matchAll(blocks)].map(
    ([, script = '', shown = '']) => ({ script, shown: shown.split('\n').filter(Boolean) }),
  );
}

const DIVIDER = '--- next step ---';

/** Types the steps into one terminal, checks what each printed, and gives the last one's output. */
export async function follow(
  cwd: string,
  steps: Step[],
  env?: Record<string, string>,
): Promise<string> {
  const script = steps.map((step) => step.script).join(`echo '${DIVIDER}'\n`);
  const outputs = (await shell(cwd, `exec 2>&1\n${script}`, env)).split(DIVIDER);
  for (const [index, step] of steps.entries()) {
    for (const line of step.shown) {
      const parts = line.split('…').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
      expect(outputs[index], step.script).toMatch(new RegExp(parts.join('.*')));
    }
  }
  return outputs.at(-1) ?? '';
}

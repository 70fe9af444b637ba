import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { shell, startDemoBy, type TerminalDemo } from './checkout.ts';
import { root } from './demo.ts';

/** An `sh` block of a page, and the lines of the `text` block that shows its output. */
export interface Step {
  script: string;
  shown: string[];
}

/** The steps of a page, or of its section whose heading starts with `heading`. */
export function stepsOf(page: string, heading?: string): Step[] {
  const whole = readFileSync(join(root, page), 'utf8');
  const text = heading ? whole.split(/^## /m).find((part) => part.startsWith(heading)) : whole;
  if (!text) throw new Error(`${page} has no section "${heading}".`);
  const blocks = /^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;
  return [...text.matchAll(blocks)].map(([, script = '', shown = '']) => ({
    script,
    shown: shown.split('\n').filter(Boolean),
  }));
}

const DIVIDER = '--- next step ---';

/** Types the steps into one terminal, checks what each printed, and gives those outputs. */
export async function follow(
  cwd: string,
  steps: Step[],
  env?: Record<string, string>,
): Promise<string[]> {
  const script = steps.map((step) => step.script).join(`echo '${DIVIDER}'\n`);
  const outputs = (await shell(cwd, `exec 2>&1\n${script}`, env)).split(DIVIDER);
  for (const [index, step] of steps.entries()) {
    for (const line of step.shown) {
      const parts = line.split('…').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
      expect(outputs[index], step.script).toMatch(new RegExp(parts.join('.*')));
    }
  }
  return outputs;
}

export interface Reader {
  /** Gives all that the steps printed. One that is `npm start` replaces the running demo. */
  follow: (steps: Step[]) => Promise<string>;
  env: () => Partial<TerminalDemo['env']>;
  stop: () => Promise<void>;
}

/** Someone with two terminals in `cwd`: one for the demo, and one for everything else. */
export function readerIn(cwd: string): Reader {
  let demo: TerminalDemo | undefined;
  return {
    async follow(steps) {
      const printed: string[] = [];
      for (const step of steps) {
        if (step.script.startsWith('npm start')) {
          await demo?.stop();
          demo = await startDemoBy(cwd, step.script);
        } else printed.push(...(await follow(cwd, [step], demo?.env)));
      }
      return printed.join('');
    },
    env: () => demo?.env ?? {},
    stop: async () => demo?.stop(),
  };
}

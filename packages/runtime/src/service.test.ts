import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Keeps 50 MB live and replaces it ten times over, as a full cache does. */
const churningService = `
  import { runService } from ${JSON.stringify(new URL('service.ts', import.meta.url))};
  await runService({ name: 'churn', version: '1', summary: '', settings: {}, async start() {
    const entry = () => new Array(120).fill(0);
    const kept = Array.from({ length: 50_000 }, entry);
    gc();
    const live = process.memoryUsage().heapUsed;
    let peak = live;
    for (let n = 0; n < 10 * kept.length; n++) {
      kept[n % kept.length] = entry();
      if (n % 1000 === 0) peak = Math.max(peak, process.memoryUsage().heapUsed);
    }
    process.stdout.write(String(peak / live));
    return {};
  } });`;

it("keeps a service's heap under twice what is live", () => {
  // A collection that runs at once, and a small young space, keep the machine's speed out of the peak.
  const flags = ['--expose-gc', '--no-incremental-marking', '--max-semi-space-size=1'];
  const script = ['--import=tsx', '--input-type=module', '--eval', churningService];

  const printed = execFileSync(process.execPath, [...flags, ...script], { encoding: 'utf8' });

  expect(Number(printed)).toBeGreaterThan(1);
  expect(Number(printed)).toBeLessThan(2);
});

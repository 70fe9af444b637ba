import { startDemo } from '@kb/e2e/demo';
import { memoryOf, printTable } from './figures.ts';

/** The built demo on empty data and keyword search, with the sample handbook or KB_DOCS_DIR. */
export async function startUp(): Promise<void> {
  const rows: number[][] = [];
  for (const run of [1, 2, 3]) {
    const startedAt = performance.now();
    const demo = await startDemo();
    const seconds = (performance.now() - startedAt) / 1000;
    rows.push([run, seconds, memoryOf([demo.process.pid ?? Number.NaN])]);
    await demo.stop();
  }
  printTable('The demo', ['Run', 'Ready after, s', 'Memory of every process, MB'], rows);
}

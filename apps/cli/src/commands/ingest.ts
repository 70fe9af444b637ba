import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf } from '@kb/runtime';
import { z } from 'zod';
import { callApi, deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { runKbWorker } from '../knowledge/kb-worker.ts';
import { progressMeter } from '../knowledge/progress.ts';
import { report } from '../output.ts';
import { existingPath } from '../paths.ts';

interface IngestOptions extends DeploymentOptions {
  source?: string;
  readers?: string;
  prune?: boolean;
}

const ROUTE = '/api/kb-server/documents';
/** In base64, a batch and one more file must fit the gateway's 32 MB. */
const MAX_FILE_BYTES = 20 * 1024 * 1024;
const BATCH_BYTES = 2 * 1024 * 1024;
const BATCH_FILES = 100;

const listed = z.object({
  path: z.string(),
  readers: z.array(z.array(z.string())).default([[]]),
  skipped: z.string().optional(),
});
const outcome = z.object({
  path: z.string(),
  status: z.string(),
  source_id: z.string().optional(),
  reason: z.string().optional(),
});
type Listed = z.output<typeof listed>;
type Outcome = z.output<typeof outcome>;

export const ingest = deploymentCommand('ingest')
  .description('send a file or a folder of documents to the knowledge base')
  .argument(
    '<path>',
    'front matter and .access.yaml files in it say who may read what',
    existingPath,
  )
  .option('--source <name>', "the name to keep them under (default: the folder's)")
  .option('--readers <groups>', 'restrict all of them to these groups, separated by commas')
  .option('--prune', 'remove what was sent under this name before and is now gone or skipped')
  .action(async (path: string, options: IngestOptions) => {
    const target = resolve(path);
    const isFolder = (await stat(target)).isDirectory();
    if (options.prune && !isFolder)
      throw new Error('--prune needs a folder: with one file it would remove all the others.');
    const folder = isFolder ? target : dirname(target);
    const source =
      options.source ??
      (basename(folder)
        .replace(/[^\p{L}\p{N} ._-]+|^[ ._-]+/gu, '')
        .slice(0, 64) ||
        'files');

    const files: Listed[] = [];
    for await (const line of runKbWorker('list-folder', target)) files.push(listed.parse(line));
    if (files.length === 0) throw new Error(`${target} holds no documents.`);
    const results = await send(options, source, folder, files);

    if (options.prune) {
      const except = results.flatMap(({ path: sent, status }) =>
        status === 'skipped' ? [] : sent,
      );
      const response = await callApi(options, ROUTE, {
        method: 'DELETE',
        body: { source, except },
      });
      const { removed } = z.object({ removed: z.array(z.string()) }).parse(await response.json());
      results.push(...removed.map((gone) => ({ path: gone, status: 'removed' })));
    }
    const counts = ['added', 'changed', 'unchanged', 'removed', 'skipped'].map(
      (name) => [name, results.filter(({ status }) => status === name).length] as const,
    );
    report(options, { source, ...Object.fromEntries(counts), results }, () =>
      [
        ...results
          .filter(({ status, reason }) => status !== 'unchanged' || reason)
          .toSorted((a, b) => a.status.localeCompare(b.status))
          .map(
            (result) =>
              `${result.status.padEnd(10)}${result.path}${result.reason ? `: ${result.reason}` : ''}`,
          ),
        `${source}: ${counts.map(([name, count]) => `${count} ${name}`).join(', ')}.`,
      ].join('\n'),
    );
  });

async function send(
  options: IngestOptions,
  source: string,
  folder: string,
  files: Listed[],
): Promise<Outcome[]> {
  const extra =
    options.readers === undefined ? [] : [options.readers.split(',').map((name) => name.trim())];
  const show = progressMeter();
  const results: Outcome[] = [];
  const documents: object[] = [];
  let bytes = 0;

  for (const [index, { path, readers, skipped }] of files.entries()) {
    try {
      if (skipped) throw new Error(skipped);
      const { size, mtime } = await stat(join(folder, path));
      if (size > MAX_FILE_BYTES)
        throw new Error('It is too large to send (20 MB). Put it in the watched folder instead.');
      const base64 = await readFile(join(folder, path), 'base64');
      documents.push({
        path,
        base64,
        // To the server, an empty list is no readers at all.
        readers: readers.length + extra.length > 0 ? [...readers, ...extra] : 'all',
        updated_at: mtime.toISOString(),
      });
      bytes += size;
    } catch (error) {
      results.push({ path, status: 'skipped', reason: messageOf(error) });
    }

    const isDue =
      index === files.length - 1 || bytes >= BATCH_BYTES || documents.length === BATCH_FILES;
    if (!isDue || documents.length === 0) continue;
    show(`Sending files ${results.length + 1} to ${index + 1} of ${files.length}`);
    const response = await callApi(options, ROUTE, {
      method: 'PUT',
      body: { source, documents: documents.splice(0) },
    });
    results.push(...z.object({ results: z.array(outcome) }).parse(await response.json()).results);
    bytes = 0;
  }
  return results;
}

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { messageOf } from '@kb/runtime';
import { accessAbove, listFolder } from '../sources/folder/folder.ts';
import { send } from './send.ts';

// `kb-assistant ingest` runs this, so that files are chosen by the same rules as in a watched folder.
const [target = '.'] = process.argv.slice(2);
try {
  const [folder, only] = statSync(target).isDirectory()
    ? [target]
    : [dirname(target), basename(target)];
  // Sending part of a tree must not shed the restrictions above that part.
  const above = await accessAbove(folder);
  for await (const entry of listFolder(folder, { only })) {
    const { path } = entry;
    send(
      'skipped' in entry
        ? { path, skipped: entry.skipped }
        : { path, readers: [...above, ...entry.access] },
    );
  }
} catch (error) {
  send({ error: `Cannot read ${target}, or an .access.yaml above it: ${messageOf(error)}` });
}

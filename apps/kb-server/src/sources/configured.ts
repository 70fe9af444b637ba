import { statSync } from 'node:fs';
import { ConfigError, type ServiceContext } from '@kb/runtime';
import { z } from 'zod';
import { folderSource } from './folder/folder.ts';
import type { Source } from './source.ts';

/** To add a kind of source, add its settings here and one line to `configuredSources`. */
export const sourceSettings = {
  KB_DOCS_DIR: z.string().optional().describe('A folder of documents to index and watch.'),
};

export function configuredSources({ config }: ServiceContext<typeof sourceSettings>): Source[] {
  const sources: Source[] = [];
  if (config.KB_DOCS_DIR) sources.push(folderSource(existingFolder(config.KB_DOCS_DIR)));
  return sources;
}

function existingFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new ConfigError(`KB_DOCS_DIR is ${path}, which is not a folder.`);
}

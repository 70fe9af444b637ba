import { setting } from '@kb/runtime';
import { defineServer } from '@kb/server-kit';
import manifest from '../package.json' with { type: 'json' };
import { indexKnowledge } from './search/search.ts';
import { configuredSources, sourceSettings } from './sources/configured.ts';
import { openStore } from './store/open-store.ts';
import { syncSources } from './sync/sync-sources.ts';
import { documentMeta } from './tools/document-meta.ts';
import { getDoc } from './tools/get-doc.ts';
import { searchKb } from './tools/search-kb.ts';
import { verifyCitations } from './tools/verify-citations.ts';

export const kbServer = defineServer({
  name: 'kb-server',
  version: manifest.version,
  summary: "search, read and quote the company's documents",
  sensitivity: 'low',
  settings: {
    ...sourceSettings,
    KB_PARSE_SECONDS: setting.count
      .default(60)
      .describe('The longest that one file may take to read.'),
  },
  async open(context) {
    const sources = configuredSources(context);
    const { db, store } = await openStore(context);
    const syncing = syncSources(
      context,
      { db, store },
      sources,
      context.config.KB_PARSE_SECONDS * 1000,
    );
    return {
      deps: { knowledge: indexKnowledge(store, context.metrics) },
      ready: () => syncing.ready(),
      health: async () => ({
        index: {
          documents: [...(await store.counts()).values()].reduce((sum, count) => sum + count, 0),
          pending: await syncing.pending(),
        },
      }),
    };
  },
  tools: [searchKb, getDoc, verifyCitations],
  resources: [documentMeta],
});

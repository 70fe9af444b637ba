import { connectClient, emptyStore, stores } from '@kb/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { serveToyEmbeddings } from './models/toy-embeddings.ts';
import { documentId } from './store/writes.ts';
import { startKb } from './test-kb.ts';

const words = fc
  .array(fc.constantFrom('otter', 'heron', 'badger', 'salary', '年假', '结转'), {
    minLength: 1,
    maxLength: 5,
  })
  .map((list) => list.join(' '));
const readers = fc.array(fc.subarray(['hr', 'it', 'user:ann', 'user:bo']), { maxLength: 2 });
const person = fc.record({ id: fc.constantFrom('ann', 'bo'), groups: fc.subarray(['hr', 'it']) });
const paths = ['a.md', 'b.md', 'c.md', 'd.md', 'e.md'];
const library = fc.array(fc.record({ text: words, readers }), { minLength: 5, maxLength: 5 });

it.for(stores)(
  'answers exactly as if hidden documents did not exist, whatever the access lists, on %s',
  { timeout: 180_000 },
  async (kind, context) => {
    const { env } = await serveToyEmbeddings(context);
    const kb = await startKb({ ...(await emptyStore(context, kind)), ...env });
    context.onTestFinished(kb.stop);
    const all = { id: 'ann', groups: ['hr', 'it'] };

    async function load(drawn: { readers: string[][] }[]) {
      const documents = drawn.map((one) => (one.readers[0] ? one : { ...one, readers: 'all' }));
      await kb.api('PUT /documents', { source: 's', documents });
      await kb.indexed();
    }

    /** Everything that a person can learn, from every tool and the resource. */
    async function observe(caller: object, query: string, quotes: string[]) {
      const client = await connectClient(kb.url, await kb.token(caller));
      const ids = paths.map((path) => documentId('push:s', path));
      const citations = ids.map((source_id, at) => ({ source_id, quote: quotes[at] }));
      return Promise.all([
        client.callTool({ name: 'search_kb', arguments: { query, top_k: 3 } }),
        client.callTool({ name: 'verify_citations', arguments: { citations } }),
        ...ids.map((source_id) => client.callTool({ name: 'get_doc', arguments: { source_id } })),
        ...ids.map((id) => client.readResource({ uri: `kb://${id}/meta` }).catch(String)),
      ]).finally(() => client.close());
    }

    const seen = { hidden: 0, shown: 0 };
    await fc.assert(
      fc.asyncProperty(library, person, words, async (drawn, caller, query) => {
        const documents = drawn.map((document, at) => ({
          ...document,
          path: paths[at],
          updated_at: '2026-01-01',
        }));
        const quotes = documents.map(({ text }) => text);
        const names = [`user:${caller.id}`, ...caller.groups];
        const hidden = documents.filter((document) =>
          document.readers.some((set) => !set.some((name) => names.includes(name))),
        );

        // Each run starts from the last one's documents, so edits and changes of readers count too.
        await load(documents);
        await observe(all, query, quotes);
        const withHidden = await observe(caller, query, quotes);
        await kb.api('DELETE /documents', { source: 's', paths: hidden.map(({ path }) => path) });
        expect(withHidden).toEqual(await observe(caller, query, quotes));

        const results = documents.map((document) => ({ verified: !hidden.includes(document) }));
        expect(withHidden[1]).toMatchObject({ structuredContent: { results } });
        seen.hidden += hidden.length;
        seen.shown += documents.length - hidden.length;
      }),
      { seed: 4, numRuns: 12, endOnFailure: true },
    );
    expect(Math.min(seen.hidden, seen.shown)).toBeGreaterThan(10);
  },
);

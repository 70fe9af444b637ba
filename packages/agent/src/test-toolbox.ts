import { findQuote, keywords } from '@kb/text';
import { z } from 'zod';
import type { Toolbox } from './toolbox.ts';

export interface TestDocument {
  title: string;
  text: string;
  updated_at?: string;
  stale?: boolean;
}

const PAGE = 20_000;
const input = z.object({
  query: z.string().default(''),
  source_id: z.string().default(''),
  page: z.number().default(1),
  citations: z.array(z.object({ source_id: z.string(), quote: z.string() })).default([]),
});

/** The gateway's tools over documents in memory, keyed by id. e2e/ has the tests with the real ones. */
export function testToolbox(
  documents: Record<string, TestDocument>,
): Toolbox & { calls: [string, Record<string, unknown>][] } {
  const sources = Object.entries(documents).map(([source_id, document]) => ({
    source_id,
    path: `${source_id}.md`,
    updated_at: '2026-01-01T00:00:00Z',
    stale: false,
    ...document,
  }));
  const tools: Record<string, (args: z.output<typeof input>) => Record<string, unknown>> = {
    search_kb: ({ query }) => ({
      hits: sources
        .map(({ text, ...source }) => {
          const terms = keywords(`${source.title}. ${text}`);
          const score = keywords(query).filter((term) => terms.includes(term)).length;
          return { ...source, section: '', snippet: text.slice(0, 200), score };
        })
        .filter(({ score }) => score > 0)
        .toSorted((a, b) => b.score - a.score),
    }),
    get_doc({ source_id, page }) {
      const { text = '', ...source } = sources.find((known) => known.source_id === source_id) ?? {};
      const next_page = text.length > page * PAGE ? page + 1 : undefined;
      return { ...source, text: text.slice((page - 1) * PAGE, page * PAGE), next_page };
    },
    verify_citations: ({ citations }) => ({
      results: citations.map(({ source_id, quote }) => ({
        verified: findQuote(documents[source_id]?.text ?? '', quote) !== undefined,
      })),
    }),
    get_my_payslip_summary: () => ({ net: 23_309 }),
    get_my_leave_balance: () => ({ remaining: 8.5 }),
    create_ticket: () => ({ status: 'preview' }),
  };

  const calls: [string, Record<string, unknown>][] = [];
  return {
    calls,
    list: () =>
      Promise.resolve(
        Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })),
      ),
    call(name, args) {
      calls.push([name, args]);
      const data = tools[name]?.(input.parse(args)) ?? {};
      return Promise.resolve({ isError: false, data, text: JSON.stringify(data) });
    },
  };
}

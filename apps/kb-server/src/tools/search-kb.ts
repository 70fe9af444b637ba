import { type CallContext, defineTool, ToolError } from '@kb/server-kit';
import { z } from 'zod';
import { confidences, type KbDeps } from '../domain/knowledge.ts';
import { about, byline, describe } from './documents.ts';

const NOTHING =
  'Try other words, or the other language. If that finds nothing, say that the knowledge base does not cover this and offer to file a ticket.';

const ADVICE = {
  high: 'Read a source with get_doc before you rely on it.',
  low: 'These may not answer the question. Read one with get_doc, and use it only if it does.',
  none: `These are the nearest documents, but none seems to answer the question. ${NOTHING}`,
};

export const searchKb = defineTool({
  name: 'search_kb',
  title: 'Search the knowledge base',
  description:
    "Searches the company's policies, handbooks and IT guides that the signed-in person may read, in English or Chinese. Use it first for any question on how things work here. It gives one hit per document with a short snippet; read the source with get_doc before you answer. Edits to a watched folder show within seconds, and a wiki's at its next sync.",
  effect: 'read',
  scope: 'kb:read',
  input: z.object({
    query: z
      .string()
      .max(1000)
      .describe("The question in the person's own words, or a few keywords."),
    top_k: z.number().default(5).describe('How many documents to return, from 1 to 10.'),
    original: z
      .string()
      .max(1000)
      .optional()
      .describe('When this query rewords an earlier one, that first query.'),
  }),
  output: z.object({
    hits: z.array(
      about.extend({
        section: z
          .string()
          .describe('The heading, clause, page, sheet or slide that matched best.'),
        snippet: z.string().describe("The document's own words. … marks a cut inside a sentence."),
        score: z.number().describe('Orders the hits. Use confidence to judge them.'),
      }),
    ),
    confidence: z
      .enum(confidences)
      .describe(
        'Whether the first hits hold the answer. high: very likely. low: perhaps, so answer only if the text plainly does. none: they are merely the nearest, so say that the knowledge base has nothing instead of quoting them.',
      ),
  }),

  async run({ query, top_k, original }, { caller, signal, deps }: CallContext<KbDeps>) {
    if (!/[\p{L}\p{N}]/u.test(query)) {
      throw new ToolError(
        'empty_query',
        'The query has no words. Call again with the question or a few keywords, such as "annual leave carry over".',
      );
    }
    const limit = Math.min(Math.max(Math.trunc(top_k), 1), 10);
    const { hits, confidence } = await deps.knowledge.search(query.trim(), limit, {
      caller,
      signal,
      original,
    });
    return {
      confidence,
      hits: hits.map((hit) => ({
        ...describe(hit),
        section: hit.section,
        snippet: hit.snippet,
        score: Number(hit.score.toFixed(4)),
      })),
    };
  },

  render: ({ hits, confidence }) =>
    hits.length === 0
      ? `Nothing was found. ${NOTHING}`
      : [
          ADVICE[confidence],
          ...hits.map(
            (hit, index) =>
              `${index + 1}. ${[hit.title, hit.section].filter(Boolean).join(' > ')} (${byline(hit)})\n   ${hit.snippet.replace(/\s+/g, ' ')}`,
          ),
        ].join('\n'),

  touched: ({ hits }) => ({ documents: hits.map((hit) => hit.source_id) }),
});

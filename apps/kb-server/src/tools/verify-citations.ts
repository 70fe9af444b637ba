import { type CallContext, defineTool } from '@kb/server-kit';
import { findQuote } from '@kb/text';
import { z } from 'zod';
import type { KbDeps } from '../domain/knowledge.ts';
import { sourceId } from './documents.ts';

export const verifyCitations = defineTool({
  name: 'verify_citations',
  title: 'Verify quotes',
  description:
    'Says whether each quote really stands in its document, ignoring only spacing and the width of punctuation, and in which section. Call it before you show a quote. It takes up to ten, and checks the text as it is now.',
  effect: 'read',
  scope: 'kb:read',
  input: z.object({
    citations: z
      .array(
        z.object({
          source_id: sourceId,
          quote: z
            .string()
            .max(2000)
            .describe('Copied exactly from the document, with no ellipsis.'),
        }),
      )
      .min(1)
      .max(10),
  }),
  output: z.object({
    results: z.array(
      z.object({ source_id: z.string(), verified: z.boolean(), section: z.string().optional() }),
    ),
  }),

  async run({ citations }, context: CallContext<KbDeps>) {
    const ids = [...new Set(citations.map(({ source_id }) => source_id))];
    const documents = await Promise.all(ids.map((id) => context.deps.knowledge.read(id, context)));
    return {
      results: citations.map(({ source_id, quote }) => {
        const document = documents[ids.indexOf(source_id)];
        const span = document && findQuote(document.text, quote);
        if (!span) return { source_id, verified: false };
        const section = document.sections.find(({ end }) => end > span.start)?.section;
        return { source_id, verified: true, section: section || undefined };
      }),
    };
  },

  render: ({ results }) =>
    results
      .map(({ source_id, verified, section }, index) =>
        verified
          ? `${index + 1}. Verified in ${source_id}${section ? `, ${section}` : ''}.`
          : `${index + 1}. Not found in ${source_id}. Copy the quote again from get_doc, or leave it out.`,
      )
      .join('\n'),

  touched: ({ results }) => ({
    documents: [
      ...new Set(results.filter(({ verified }) => verified).map(({ source_id }) => source_id)),
    ],
  }),
});

import { z } from 'zod';
import { AgentError } from './agent-error.ts';
import type { Citation } from './reply.ts';
import { takeStep, type Task } from './task.ts';
import type { ToolResult, Toolbox } from './toolbox.ts';

export const sourceSchema = z.object({
  source_id: z.string(),
  path: z.string().default(''),
  title: z.string(),
  updated_at: z.string(),
  stale: z.boolean(),
});

export const searchSchema = z.object({
  hits: z.array(sourceSchema.extend({ section: z.string(), snippet: z.string() })),
  confidence: z.enum(['high', 'low', 'none']).default('low'),
});

const pageSchema = sourceSchema.extend({ text: z.string(), next_page: z.number().optional() });
const verdictsSchema = z.object({
  results: z.array(z.object({ verified: z.boolean(), section: z.string().default('') })),
});

export type Source = z.output<typeof sourceSchema>;
export type Search = z.output<typeof searchSchema>;
export type Hit = Search['hits'][number];
export type Document = Source & { text: string };

/** A million characters. Past that, reading on would use up the person's rate limit. */
const MAX_PAGES = 50;
/** What `verify_citations` takes. A quote past these limits stays unverified. */
const MAX_QUOTES = 10;
const MAX_QUOTE = 2000;

function dataOf<T>(schema: z.ZodType<T>, result: ToolResult): T {
  if (result.isError) throw new AgentError('tool', result.text);
  return schema.parse(result.data);
}

export async function search(task: Task, query: string, original?: string): Promise<Search> {
  const args = { query, ...(original && { original }) };
  return dataOf(searchSchema, await takeStep(task, 'search_kb', args, query));
}

/** The whole of a document, page after page. */
export async function readDocument(
  toolbox: Toolbox,
  source_id: string,
  signal?: AbortSignal,
): Promise<Document> {
  const read = async (page: number): Promise<z.output<typeof pageSchema>> =>
    dataOf(pageSchema, await toolbox.call('get_doc', { source_id, page }, signal));
  let { next_page: next, ...document } = await read(1);
  while (next !== undefined && next <= MAX_PAGES) {
    const page = await read(next);
    document = { ...document, text: document.text + page.text };
    next = page.next_page;
  }
  return document;
}

/** The only way to make a citation, so that none is called verified without the check. */
export async function cite(
  task: Task,
  claims: { source_id: string; quote: string }[],
  retrieved: ReadonlyMap<string, Source>,
): Promise<Citation[]> {
  const checkable = claims
    .filter(({ source_id, quote }) => retrieved.has(source_id) && quote.length <= MAX_QUOTE)
    .slice(0, MAX_QUOTES);
  const citations = checkable.map(({ source_id, quote }) => ({ source_id, quote }));
  const { results } =
    checkable.length > 0
      ? dataOf(verdictsSchema, await takeStep(task, 'verify_citations', { citations }))
      : { results: [] };

  return claims.map((claim) => {
    const { verified = false, section = '' } = results[checkable.indexOf(claim)] ?? {};
    const {
      path = '',
      title = '',
      updated_at = '',
      stale = false,
    } = retrieved.get(claim.source_id) ?? {};
    return {
      source_id: claim.source_id,
      quote: claim.quote,
      verified,
      path,
      title,
      section,
      updated_at,
      stale,
    };
  });
}

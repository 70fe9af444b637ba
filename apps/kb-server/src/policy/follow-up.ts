import { contentTerms, languageOf, type Span } from '@kb/text';
import type { Interpretation } from '../answer/follow-up.ts';
import type { Topic } from '../domain/knowledge.ts';

/** Where a text names a time, an office or the like. `kind` is `time`, or an attribute. */
export interface Qualifier extends Span {
  kind: string;
}

/** What ties a time or a place to its sentence, and so goes when it does. */
const LEADS_IN = /(?:\b(?:back )?(?:in|for|from|at|on|during|of|as of) (?:the )?|[在从從])$/i;
const LEADS_OUT = /^(?:['’]s| office\b|(?:办公室|辦公室)?的?)/i;

function without(text: string, spans: Span[]): string {
  return spans
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (rest, { start, end }) =>
        rest.slice(0, start).replace(LEADS_IN, '') + rest.slice(end).replace(LEADS_OUT, ''),
      text,
    )
    .replace(/ +(?=[ ?？,]|$)/g, '')
    .replace(/^[\s,，]+/, '');
}

/**
 * "And in Singapore?" and 那明年呢 ask the last question again, with their time or place in the place of
 * any that it had. This gives nothing for a follow-up that says more than that.
 */
export async function askedAgainFor(
  change: string,
  topic: Topic,
  qualifiersIn: (text: string) => Promise<Qualifier[]>,
): Promise<Interpretation | undefined> {
  const added = await qualifiersIn(change);
  if (added.length === 0 || contentTerms(without(change, added)).length > 0) return undefined;
  const kept = async (text: string): Promise<string> =>
    without(
      text,
      (await qualifiersIn(text)).filter((old) => added.some(({ kind }) => kind === old.kind)),
    );
  const [rest, subject] = [await kept(topic.question), await kept(topic.subject)];
  const words = added.map(({ start, end }) => change.slice(start, end).trim());
  return {
    question:
      languageOf(rest) === 'zh'
        ? `${change}，${rest}`
        : `${rest.replace(/[\s?]+$/, '')} ${change}?`,
    about: [subject, ...words],
    subject: subject || undefined,
  };
}

import type { Excerpt, Hit, Link, Results } from '../domain/knowledge.ts';
import { takeTurn } from '../turns.ts';
import type { Candidate } from './candidates.ts';
import { withEachAudience } from './each-audience.ts';
import { type Interpretation, subjectOf } from './follow-up.ts';
import type { Glossary } from './glossary.ts';
import { withOtherEditions } from './other-editions.ts';
import { prepare, type Question } from './question.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** Where passages come from: the built-in index, or a company's own search API. */
export interface Finder {
  /**
   * The excerpts that might answer, with all the evidence that can be had, and the hits to list. With
   * `wanted`, it may give none unless one of those documents is among the likeliest.
   */
  find(question: Question, wanted?: ReadonlySet<string>): Promise<Found>;
  linksOf(candidate: Candidate): Promise<Link[]>;
}

export interface Found {
  candidates: Candidate[];
  /** One for each document, in order. */
  hits(verdict: Verdict): Hit[];
  /** A search API may have a verdict of its own. */
  overrule?(verdict: Verdict): Verdict;
}

/** One search, and what came of it. */
export interface Attempt {
  question: Question;
  found: Found;
  verdict: Verdict;
}

/** Serves every search: for each way to understand the message, find and read passages, until one answers. */
export async function answer(
  message: string,
  interpretations: Interpretation[],
  glossary: Glossary,
  finder: Finder,
): Promise<Results> {
  let chosen: (Attempt & { interpretation: Interpretation }) | undefined;
  for (const interpretation of interpretations) {
    await takeTurn();
    const question = prepare(interpretation, glossary);
    await takeTurn();
    const found = await finder.find(question);
    await takeTurn();
    const own = verdictOn(question, found.candidates);
    const verdict = found.overrule?.(own) ?? own;
    const isAnswer = verdict.confidence === 'high';
    if (isAnswer || !interpretation.isGuess) chosen = { interpretation, question, found, verdict };
    if (isAnswer) break;
  }
  if (!chosen) throw new Error('Every interpretation of the message was a guess.');

  const { interpretation } = chosen;
  const { question, subject, selection } = interpretation;
  const { hits, verdict, otherEditions } = await withOtherEditions(finder, {
    ...chosen,
    verdict: await withEachAudience(finder, chosen),
  });
  const labelled = <T extends Excerpt>(excerpt: T): T => ({
    ...excerpt,
    validity: selection?.validityOf(excerpt.document.id),
  });
  const [first] = verdict.shown;
  const headings = first ? [first.document.title, ...first.section.split(' > ')] : [];
  const isAnswered = verdict.confidence === 'high';
  const topic = {
    question,
    subject: subject ?? (await subjectOf(question, headings.filter(Boolean), isAnswered)),
  };
  await takeTurn();
  return {
    hits: hits.map(labelled),
    confidence: verdict.confidence,
    sourcesDiffer: verdict.sourcesDiffer,
    passages: await Promise.all(
      verdict.shown.map(async (candidate) => {
        const { document, section, text, start, end, references } = candidate;
        const hasPicture = references.some(({ kind }) => kind === 'picture');
        const links = await finder.linksOf(candidate);
        return labelled({ document, section, text, start, end, hasPicture, links });
      }),
    ),
    // A passage in the other language may well mention it, in other words.
    notMentioned: first && !first.evidence.otherLanguage ? first.missing : [],
    otherEditions,
    topic: first || question !== message ? topic : undefined,
  };
}

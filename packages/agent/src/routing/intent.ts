import { findTool, isPrivate } from '../cards.ts';
import { type Action, onlySays } from '../skills/actions.ts';
import type { Skill } from '../skills/load.ts';
import type { Task } from '../task.ts';
import { type Scores, scoresOf } from './scores.ts';
import { QUESTION_EXAMPLES, type Talk, talkExamples } from './talk.ts';

/** One thing that a Skill does. */
export interface Choice {
  skill: Skill;
  action: Action;
}

/** How well a text fits an action, or a piece of small talk. */
export type Match = { score: number } & (
  | (Choice & { talk?: undefined })
  | { talk: Talk; skill?: undefined; action?: undefined }
);

/** What the examples make of one text. */
export interface Intent {
  text: string;
  /** Best first. */
  matches: Match[];
  /** The best, if it is clearly ahead of the documents. */
  sure?: Match;
  by: Scores['by'];
}

/** How high an action must score, and how far ahead of the documents it must be. */
interface Bar {
  score: number;
  lead: number;
}

// These were tuned on the requests that docs/skills.md names. Private figures must come up unasked
// for under 2% of other requests, so their bar is higher, and higher still by keywords alone.
const BAR: Bar = { score: 0.3, lead: 0.06 };
const PRIVATE_BAR: Record<Scores['by'], Bar> = {
  meaning: { score: 0.35, lead: 0.1 },
  keywords: { score: 0.35, lead: 0.18 },
};
/** By keywords, "my boss won't…" is like "my laptop won't…", and must not be offered to IT. */
const NEXT_STEP_BAR: Bar = { score: 0.3, lead: 0.1 };
/** A card must be this far ahead of a refusal, such as the one for a colleague's pay. */
const LEAD_OVER_REFUSAL = 0.05;
/** Small talk is short and much alike. A lower score means that the message says something else too. */
const MIN_TALK_SCORE = 0.55;

/** It answers from the documents, as is done for whatever no other action takes. */
export const isFallback = (action?: Action): boolean => action?.search === true && !action.remember;

const choicesOf = (skills: readonly Skill[]): Choice[] =>
  skills.flatMap((skill) => skill.actions.map((action) => ({ skill, action })));

/** Any Skill may list questions that are for the documents. The one that lists most answers them all. */
export function fallbackOf(skills: readonly Skill[]): Choice | undefined {
  return choicesOf(skills)
    .filter(({ action }) => isFallback(action))
    .toSorted((one, other) => other.action.examples.length - one.action.examples.length)[0];
}

/** Compares each text with the Skills' examples, in one call. */
export async function intentsOf(
  task: Pick<Task, 'toolbox' | 'tools' | 'signal'>,
  skills: readonly Skill[],
  texts: string[],
): Promise<Intent[]> {
  const fallback = fallbackOf(skills);
  const classOf = ({ action }: Choice): Action | undefined =>
    isFallback(action) ? fallback?.action : action;
  const all = choicesOf(skills);
  const choices = all.filter((choice) => classOf(choice) === choice.action);
  const examplesOf = ({ action }: Choice): string =>
    all
      .filter((other) => classOf(other) === action)
      .flatMap((other) => other.action.examples)
      .flatMap(({ text, asking }) => (asking ? [text, asking] : text))
      .join('\n');
  const talks = Object.keys(talkExamples) as Talk[];
  const { scores, by } = await scoresOf(task, texts, [
    ...choices.map(examplesOf),
    ...Object.values(talkExamples),
    ...(fallback ? [] : [QUESTION_EXAMPLES]),
  ]);

  const barFor = ({ action }: Match): Bar => {
    const tool = action?.tool && findTool(task.tools, action.tool);
    if (tool && isPrivate(tool)) return PRIVATE_BAR[by];
    return action?.next && by === 'keywords' ? NEXT_STEP_BAR : BAR;
  };
  return texts.map((text, at) => {
    const scored = [...choices, ...talks.map((talk) => ({ talk }))].map(
      (meaning, index): Match => ({ ...meaning, score: scores[at]?.[index] ?? 0 }),
    );
    const matches = pooled(scored).toSorted((one, other) => other.score - one.score);
    return { text, matches, sure: sureOf(matches, barFor), by };
  });
}

/** "Any news on my order?" and "Any news on order 7?" share their votes. The better of them gets all. */
function pooled(matches: Match[]): Match[] {
  const family = ({ action }: Match): string | undefined => action?.otherwise ?? action?.name;
  return matches.flatMap((match) => {
    const kin = matches.filter((other) =>
      match.skill
        ? other.skill === match.skill && family(other) === family(match)
        : other === match,
    );
    if (kin.some(({ score }) => score > match.score)) return [];
    return { ...match, score: kin.reduce((sum, { score }) => sum + score, 0) };
  });
}

function sureOf([first, ...others]: Match[], barFor: (match: Match) => Bar): Match | undefined {
  if (!first || isFallback(first.action))
    return (first?.score ?? 0) >= BAR.score ? first : undefined;
  if (first.talk) return first.score >= MIN_TALK_SCORE ? first : undefined;
  const documents = others.find(({ action }) => isFallback(action))?.score ?? 0;
  const { score, lead } = barFor(first);
  if (first.score < score || first.score - documents < lead) return undefined;
  const refusal = others.find(({ skill, action }) => skill === first.skill && onlySays(action));
  const isTooClose =
    refusal && first.action.tool && first.score - refusal.score < LEAD_OVER_REFUSAL;
  return isTooClose ? refusal : first;
}

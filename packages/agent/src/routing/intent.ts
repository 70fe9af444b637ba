import type { Action } from '../skills/actions.ts';
import type { Skill } from '../skills/load.ts';
import type { Task } from '../task.ts';
import { type Scores, scoresOf } from './scores.ts';
import { type Talk, talkExamples } from './talk.ts';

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
}

// These were tuned on the requests that docs/skills.md names, to show a person's figures unasked for
// under 2% of other requests. Keywords alone mislead more often, so they must win by more.
const MIN_SCORE = 0.35;
const MIN_LEAD: Record<Scores['by'], number> = { meaning: 0.12, keywords: 0.25 };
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
  // "Any news on my order?" and "Any news on order 7?" are one request, so their examples are one class.
  const classOf = ({ skill, action }: Choice): Action | undefined =>
    isFallback(action)
      ? fallback?.action
      : skill.actions.find(({ name }) => name === (action.otherwise ?? action.name));
  const all = choicesOf(skills);
  const choices = all.filter((choice) => classOf(choice) === choice.action);
  const examplesOf = ({ action }: Choice): string =>
    all
      .filter((other) => classOf(other) === action)
      .flatMap((other) => other.action.examples.map(({ text }) => text))
      .join('\n');
  const talks = Object.keys(talkExamples) as Talk[];
  const { scores, by } = await scoresOf(task, texts, [
    ...choices.map(examplesOf),
    ...Object.values(talkExamples),
  ]);

  return texts.map((text, at) => {
    const matches = [...choices, ...talks.map((talk) => ({ talk }))]
      .map((meaning, index): Match => ({ ...meaning, score: scores[at]?.[index] ?? 0 }))
      .toSorted((one, other) => other.score - one.score);
    return { text, matches, sure: sureOf(matches, MIN_LEAD[by]) };
  });
}

function sureOf([best, ...others]: Match[], minLead: number): Match | undefined {
  if (!best || best.score < (best.talk ? MIN_TALK_SCORE : MIN_SCORE)) return undefined;
  // A card must be ahead of a refusal too, such as the one for a colleague's pay.
  const isRival = ({ action }: Match): boolean =>
    isFallback(action) ||
    (Boolean(best.action?.tool && action?.say) && !action?.tool && !action?.remember);
  const rival = others.find(isRival)?.score ?? 0;
  return isFallback(best.action) || best.score - rival >= minLead ? best : undefined;
}

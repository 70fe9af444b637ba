import { ellipsisIn } from '@kb/text';
import { readArguments } from '../actions/arguments.ts';
import { askingIn } from '../actions/slots.ts';
import { findTool, isWrite } from '../cards.ts';
import { questionsIn } from '../extractive/questions.ts';
import { onlySays } from '../skills/actions.ts';
import type { Skill } from '../skills/load.ts';
import type { Task } from '../task.ts';
import { type Choice, type Intent, intentsOf, isFallback, type Match } from './intent.ts';
import type { Talk } from './talk.ts';

/** A request, and the action that serves it. */
export interface Request extends Choice {
  text: string;
}

export type Route =
  | { to: 'talk'; talk: Talk }
  /** The answer to what the active Skill asked. */
  | { to: 'answer'; isSkipped: boolean }
  | { to: 'action'; request: Request; perhaps?: Request[] }
  /** `cards` serve other questions of the same message. `perhaps` may be what was meant instead. */
  | { to: 'documents'; text: string; cards: Request[]; perhaps: Request[]; isSure: boolean };

/** An action is offered as a button from this score, which is where it begins to be plausible. */
const MIN_OFFER_SCORE = 0.25;
/** For a few words to overrule the rest of their message, they must be close to an example. */
const MIN_OVERRULING_SCORE = 0.6;
const MAX_QUESTIONS = 4;
const MAX_ASKING_PARTS = 2;
const ASKS = /^[^\n]*[?？]$/;

/** Decides where a message goes, by the examples that it is nearest to and the state of the chat. */
export async function routeOf(task: Task): Promise<Route> {
  const { question: message, active, skills } = task;
  const isAwaited = active?.awaiting !== undefined;
  const repeated = isAwaited ? undefined : await repeatedRequest(task);
  if (repeated) return repeated;

  const questions = questionsIn(message).slice(0, MAX_QUESTIONS);
  const several = questions.length > 1 ? questions : [];
  const asking = askingPartsOf(message, skills);
  const [whole, ...parts] = await intentsOf(task, skills, [message, ...several, ...asking]);
  if (!whole) throw new Error('The router gave no scores.');
  // "What about two days?" goes on from the last answer, unless it is plainly a request of its own.
  const followsUp = task.history.at(-1)?.reply.knowledge && ellipsisIn(message);
  const isWeak = followsUp && whole.sure?.action?.tool && whole.sure.score < MIN_OVERRULING_SCORE;
  const sure = isWeak ? undefined : whole.sure;
  const request = ({ skill, action }: Choice, text = message): Request => ({ skill, action, text });

  if (sure?.talk === 'stop') return { to: 'talk', talk: 'stop' };
  if (isAwaited && !isAside(task, whole)) return { to: 'answer', isSkipped: sure?.talk === 'skip' };
  if (sure?.talk) return { to: 'talk', talk: sure.talk };

  const cards = parts
    .slice(0, several.length)
    .flatMap(({ sure: own, text }) => (own?.action && reads(task, own) ? request(own, text) : []));
  if (cards.length > 0) {
    const rest = several.filter((text) => !cards.some((card) => card.text === text));
    return { to: 'documents', text: rest.join('\n'), cards, perhaps: [], isSure: true };
  }

  const order = parts
    .slice(several.length)
    .find(({ sure: own }) => own && own.score >= MIN_OVERRULING_SCORE && writes(task, own))?.sure;
  const isSettled = sure?.action?.tool ?? (isFallback(sure?.action) && ASKS.test(message));
  const best = isSettled ? sure : (order ?? sure);
  const perhaps = whole.matches.flatMap((match) =>
    match.action?.button && match.score >= MIN_OFFER_SCORE ? request(match) : [],
  );
  if (best?.action && onlySays(best.action))
    return { to: 'action', request: request(best), perhaps };
  if (best?.action && !isFallback(best.action) && best.action.remember !== 'detail')
    return { to: 'action', request: request(best) };

  // While a Skill collects details, a statement that is nothing else in particular is one more.
  const detail = whole.matches.find(
    ({ skill, action }) => skill?.name === active?.skill && action?.remember === 'detail',
  );
  const isDetail = best === detail || (!best && !ASKS.test(message));
  if (detail?.action && isDetail) return { to: 'action', request: request(detail) };

  return { to: 'documents', text: message, cards: [], perhaps, isSure: isFallback(best?.action) };
}

/** After a slash command, only that Skill's actions compete. Its first takes what fits none. */
export async function actionOf(task: Task, skill: Skill): Promise<Request> {
  const { question: text, active, skills } = task;
  const [first] = skill.actions;
  if (!first) throw new Error(`${skill.name} has no action.`);
  if (skill.actions.length === 1 || !text) return { skill, action: first, text };
  const [intent] = await intentsOf(task, skills, [text]);
  const best = intent?.matches.find(
    (match) =>
      match.skill === skill && (match.action.remember !== 'detail' || active?.skill === skill.name),
  );
  const fits = best?.action && (best.score >= MIN_OFFER_SCORE || first.tool);
  return { skill, action: fits ? best.action : first, text };
}

/** "And October?" asks the last request again, with something changed. */
async function repeatedRequest(task: Task): Promise<Route | undefined> {
  const { question: text, history, skills } = task;
  const last = history.at(-1)?.reply;
  if (!last || !ellipsisIn(text)) return undefined;
  const skill = skills.find(({ name }) => name === last.skill);
  const action = skill?.actions.find(({ name }) => name === last.action);
  if (!skill || !action || !reads(task, { action })) return undefined;
  const changed = await readArguments(task, action, text);
  return Object.keys(changed).length > 0
    ? { to: 'action', request: { skill, action, text } }
    : undefined;
}

/**
 * "Remind me to pay the rent" is mostly about rent, and so far from any example. So the message is
 * also compared without its matter, as the actions that explain most of its words would read it.
 */
function askingPartsOf(message: string, skills: readonly Skill[]): string[] {
  const parts = skills
    .flatMap(({ actions }) => actions)
    .filter(({ examples }) => examples.some(({ asking }) => asking))
    .map(({ examples }) => askingIn(message, examples))
    .toSorted((one, other) => other.evidence - one.evidence)
    .flatMap(({ asking, evidence }) => (evidence > 0 && asking !== message ? asking : []));
  return [...new Set(parts)].slice(0, MAX_ASKING_PARTS);
}

/**
 * Whether a message is a request of its own, though a Skill has just asked something. An answer may
 * be about anything, so in a report only a question counts.
 */
function isAside(task: Task, { text, sure }: Intent): boolean {
  if (!sure?.action || sure.skill.name === task.active?.skill) return false;
  if (ASKS.test(text)) return isFallback(sure.action) || reads(task, sure);
  return !task.active?.isReport && sure.score >= MIN_OVERRULING_SCORE && reads(task, sure);
}

function writes({ tools }: Task, { action }: Pick<Match, 'action'>): boolean {
  const tool = action?.tool && findTool(tools, action.tool);
  return tool ? isWrite(tool) : false;
}

function reads(task: Task, match: Pick<Match, 'action'>): boolean {
  return Boolean(match.action?.tool) && !writes(task, match);
}

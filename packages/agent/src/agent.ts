import { AgentError } from './agent-error.ts';
import { answerWithoutModel, BUILT_IN_SKILLS } from './extractive/answer.ts';
import { answerWithModel } from './model/loop.ts';
import type { Model } from './model/provider.ts';
import { fixedReply, MAX_QUESTION_LENGTH, type Reply } from './reply.ts';
import type { Skill } from './skills/load.ts';
import { routeSkill } from './skills/route.ts';
import type { Task } from './task.ts';
import type { ToolListing } from './toolbox.ts';
import { languageOf, wording } from './wording.ts';

export interface Agent {
  skills: readonly Skill[];
  /** With none, answers are extracts and cards. */
  model?: Model;
}

export type Request = Pick<Task, 'question' | 'toolbox'> &
  Partial<Pick<Task, 'history' | 'report' | 'signal'>>;

/** The Skills that name a tool which this person has, and that this agent can follow. */
export function usableSkills({ skills, model }: Agent, tools: readonly ToolListing[]): Skill[] {
  return skills.filter(
    (skill) =>
      (model ?? BUILT_IN_SKILLS.includes(skill.name)) &&
      tools.some(({ name }) => skill.tools.includes(name)),
  );
}

/** Answers one message. The browser assistant and `kb-assistant ask` both come through here. */
export async function answer(agent: Agent, request: Request): Promise<Reply> {
  const message = request.question.trim();
  if (!message)
    throw new AgentError('bad_question', 'The question is empty. Type what you want to know.');
  if (message.length > MAX_QUESTION_LENGTH) {
    throw new AgentError(
      'bad_question',
      `The question is over ${MAX_QUESTION_LENGTH} characters. Shorten it.`,
    );
  }

  const tools = await request.toolbox.list();
  const skills = usableSkills(agent, tools);
  const route = routeSkill(skills, message);
  const language = languageOf(route.request);
  if (route.by === 'command' && !route.skill) {
    return fixedReply(
      wording[language].noSuchSkill(skills.map(({ name }) => `/${name}`).join(', ')),
    );
  }
  const task: Task = { history: [], report() {}, ...request, question: route.request, language };
  if (!agent.model) return answerWithoutModel(task, route);

  // A reply that asked the person something has not finished its task, so its Skill stays.
  const last = task.history.at(-1)?.reply;
  const unfinished =
    last && /[?？]/.test(last.text) && route.by !== 'command' ? last.skill : undefined;
  const skill = route.skill ?? skills.find(({ name }) => name === unfinished);
  return answerWithModel(
    agent.model,
    { ...task, question: task.question || message },
    { tools, skills, skill },
  );
}

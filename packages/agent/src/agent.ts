import { languageOf } from '@kb/text';
import { AgentError } from './agent-error.ts';
import { answerWithoutModel, BUILT_IN_SKILLS } from './extractive/answer.ts';
import { answerWithModel } from './model/loop.ts';
import type { Model } from './model/provider.ts';
import { reword } from './model/reword.ts';
import { fixedReply, MAX_QUESTION_LENGTH, type Reply } from './reply.ts';
import type { Skill } from './skills/load.ts';
import { type SkillTurn, withSkills } from './skills/releases.ts';
import { routeSkill } from './skills/route.ts';
import type { Task } from './task.ts';
import type { ToolListing } from './toolbox.ts';
import { wording } from './wording.ts';

export interface Agent {
  skills: readonly Skill[];
  /** With none, answers are extracts and cards. */
  model?: Model;
  /** The company's. With none, it is this machine's. */
  timeZone?: string;
}

export type Request = Pick<Task, 'question' | 'toolbox'> &
  Partial<Pick<Task, 'history' | 'report' | 'signal' | 'timeZone'>>;

/** The Skills that name a tool which this person has, and that this agent can follow. */
export function usableSkills({ skills, model }: Agent, tools: readonly ToolListing[]): Skill[] {
  return skills.filter(
    (skill) =>
      (model?.callsTools === true || BUILT_IN_SKILLS.includes(skill.name)) &&
      tools.some(({ name }) => skill.tools.includes(name)),
  );
}

/** Answers one message. The browser assistant and `kb-assistant ask` both come through here. */
export function answer(agent: Agent, request: Request): Promise<Reply> {
  return withSkills(agent.skills, request.toolbox, ({ skills, toolbox, use }) =>
    answerWith({ ...agent, skills }, { ...request, toolbox }, use),
  );
}

async function answerWith(agent: Agent, request: Request, use: SkillTurn['use']): Promise<Reply> {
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
  const task: Task = {
    history: [],
    report() {},
    ...request,
    question: route.request,
    language,
    timeZone:
      request.timeZone ?? agent.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  use(route.skill?.name);
  if (!agent.model) return answerWithoutModel(task, route);
  if (!agent.model.callsTools)
    return shown(task, await reword(agent.model, task, await answerWithoutModel(task, route)));

  // A reply that asked the person something has not finished its task, so its Skill stays.
  const last = task.history.at(-1)?.reply;
  const unfinished =
    last && /[?？]/.test(last.text) && route.by !== 'command' ? last.skill : undefined;
  const skill = route.skill ?? skills.find(({ name }) => name === unfinished);
  use(skill?.name);
  const asked = { ...task, question: task.question || message };
  return shown(task, await answerWithModel(agent.model, asked, { tools, skills, skill }));
}

/** The only place that reports a model's text, so that none is seen before it has been checked. */
function shown(task: Task, reply: Reply): Reply {
  if (reply.style === 'written') task.report({ type: 'text', text: reply.text });
  return reply;
}

import { cardReply, findTool, openCard } from '../cards.ts';
import { failureText } from '../failure-words.ts';
import { fixedReply, type Reply } from '../reply.ts';
import type { Route } from '../skills/route.ts';
import type { Task } from '../task.ts';
import { wording } from '../wording.ts';
import { answerFromDocuments } from './from-documents.ts';
import { intentOf } from './intent.ts';

/** The Skills whose steps are written in code here. The others are prose that only a model can follow. */
export const BUILT_IN_SKILLS = ['kb-answering', 'hr-self-service', 'it-support'];

/** Answers with no model: cards for leave, pay and tickets, and extracts for everything else. */
export async function answerWithoutModel(task: Task, route: Route): Promise<Reply> {
  const say = wording[task.language];
  const command = route.by === 'command' ? route.skill?.name : undefined;
  if (!task.question) return fixedReply(command === 'it-support' ? say.describeProblem : say.help);

  const intent =
    command === 'kb-answering' ? 'documents' : intentOf(task.question, task.history, new Date());
  if (intent === 'documents')
    return command === 'it-support' ? answerFromDocuments(task, true) : answerFromDocuments(task);
  if (typeof intent === 'string') return fixedReply(say[intent]);

  const tool = findTool(await task.toolbox.list(), intent.tool);
  if (!tool) return answerFromDocuments(task);
  const opened = await openCard(task, tool, intent.arguments);
  if ('card' in opened) return cardReply(opened.card, task.language);
  // An asset or a form has a number that looks just like a ticket's.
  const mayBeOther = intent.tool === 'get_ticket' && !/ticket|工[单單]/i.test(task.question);
  const found = mayBeOther ? await answerFromDocuments(task) : undefined;
  return found?.style === 'extracts'
    ? found
    : fixedReply(failureText(opened.failure, task.language));
}

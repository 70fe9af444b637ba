import type { ModelMessage, ToolResultPart } from 'ai';
import { AgentError } from '../agent-error.ts';
import { cite } from '../knowledge.ts';
import type { Citation, Reply } from '../reply.ts';
import type { Task } from '../task.ts';
import { notesFor, wording } from '../wording.ts';
import { estimateTokens, fitMessages, messagesOf, systemPrompt } from './context.ts';
import type { Model } from './provider.ts';
import { liftQuotes } from './quotes.ts';
import { askModel, type ModelTurn, replyTokens } from './request.ts';
import { type Gathered, type Offer, runCall, toolSetOf } from './tools.ts';

const MAX_CALLS_A_STEP = 8;
/** For read_skill, and for what a chat template puts around tools and messages. */
const FRAMING_TOKENS = 400;
const CALL_IN_TEXT =
  'That was a tool call written as text, and it was not run. Use the tool interface, or answer in words.';

/** Lets a model work until it answers or runs out of steps or tokens, and checks what it quotes. */
export async function answerWithModel(model: Model, task: Task, offer: Offer): Promise<Reply> {
  const system = systemPrompt(offer.skills, offer.skill);
  const tools = toolSetOf(offer);
  const room =
    model.contextTokens -
    FRAMING_TOKENS -
    replyTokens(model) -
    estimateTokens(system) -
    estimateTokens(
      offer.tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]),
    );
  const history = task.history.map(messagesOf);
  const current: ModelMessage[] = [{ role: 'user', content: task.question }];
  const gathered: Gathered = {
    sources: new Map(),
    cards: [],
    skill: offer.skill,
    searched: false,
    acted: false,
  };
  if (offer.skill)
    task.report({ type: 'step', step: { action: 'skill', detail: offer.skill.name } });

  let spent = 0;
  let warnedOfCallInText = false;
  /** An answer with a failed quote. It is sent back once, and stands, marked, if nothing better comes. */
  let flawed: Reply | undefined;

  for (let step = 1; step <= model.maxSteps && spent < model.maxTokens; step++) {
    const turn = await askModel(
      model,
      { system, tools, messages: fitMessages(history, current, room) },
      task,
    );
    spent += turn.tokens;
    current.push(...turn.messages);

    if (turn.calls.length > 0) {
      task.report({ type: 'reset' });
      current.push({ role: 'tool', content: await runCalls(task, offer, gathered, turn) });
      continue;
    }
    if (turn.isCallInText) {
      task.report({ type: 'reset' });
      if (warnedOfCallInText) {
        throw new AgentError(
          'model',
          'The model keeps writing tool calls as text. Turn on tool calling at its server (llama.cpp: --jinja; vLLM: --enable-auto-tool-choice).',
        );
      }
      warnedOfCallInText = true;
      current.push({ role: 'user', content: CALL_IN_TEXT });
      continue;
    }

    const reply = await checkAnswer(task, gathered, turn);
    const failed = reply.citations.filter(({ verified }) => !verified);
    if (failed.length === 0 || flawed) return reply;
    flawed = reply;
    task.report({ type: 'reset' });
    current.push({ role: 'user', content: repairRequest(failed) });
  }

  if (flawed) return flawed;
  const limit =
    spent < model.maxTokens
      ? `${model.maxSteps} steps (KB_MODEL_MAX_STEPS)`
      : `${model.maxTokens} tokens (KB_MODEL_MAX_TOKENS)`;
  throw new AgentError(
    'budget',
    `The model had no answer after ${limit}. Try a narrower question.`,
  );
}

async function runCalls(
  task: Task,
  offer: Offer,
  gathered: Gathered,
  { calls }: ModelTurn,
): Promise<ToolResultPart[]> {
  const results: ToolResultPart[] = [];
  for (const call of calls) {
    const value =
      results.length < MAX_CALLS_A_STEP
        ? await runCall(task, offer, gathered, call)
        : `Not run: make at most ${MAX_CALLS_A_STEP} calls at a time.`;
    results.push({
      type: 'tool-result',
      toolCallId: call.id,
      toolName: call.name,
      output: { type: 'text', value },
    });
  }
  return results;
}

async function checkAnswer(task: Task, gathered: Gathered, turn: ModelTurn): Promise<Reply> {
  const { cards, sources, skill, searched, acted } = gathered;
  const { text, claims } = liftQuotes(turn.text);
  if (!text && cards.length === 0)
    throw new AgentError('model', 'The model gave an empty answer. Try again.');

  const say = wording[task.language];
  const citations = await cite(task, claims, sources);
  const answered = acted || citations.some(({ verified }) => verified);
  const notes = notesFor(task.question, task.language, citations);
  // Judged by what was checked, since a model that invents a policy does not say so.
  const onlyAsks = /[?？]$/.test(text) && !/[.。!！]/.test(text);
  if (!answered && citations.length === 0 && !onlyAsks) notes.push(say.unsourced);
  if (turn.isCutShort) notes.push(say.cutShort);

  const knowledge = !acted && (searched || skill?.name === 'kb-answering');
  return {
    style: 'written',
    text,
    answered,
    knowledge,
    citations,
    cards,
    notes,
    skill: skill?.name,
  };
}

function repairRequest(failed: Citation[]): string {
  const faults = failed.map(
    ({ quote, source_id, title }) =>
      `- "${quote}": ${title ? `these words are not in ${source_id}` : 'you did not retrieve that source for this question'}.`,
  );
  return `These quotes failed the check:\n${faults.join('\n')}\nWrite the whole answer again. Copy each quote exactly from a source that you retrieved, or drop it with the claim that rests on it.`;
}

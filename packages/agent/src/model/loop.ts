import type { ModelMessage, ToolResultPart } from 'ai';
import { AgentError } from '../agent-error.ts';
import type { Reply } from '../reply.ts';
import type { Task } from '../task.ts';
import { estimateTokens, fitMessages, messagesOf, systemPrompt } from './context.ts';
import { readingMessages } from './lasting-task.ts';
import type { Model } from './provider.ts';
import { askModel, type ModelTurn, replyTokens } from './request.ts';
import { repairRequest, review } from './review.ts';
import { type Gathered, type Offer, runCall, toolSetOf } from './tools.ts';

const MAX_CALLS_A_STEP = 8;
/** For read_skill, and for what a chat template puts around tools and messages. */
const FRAMING_TOKENS = 400;
const CALL_IN_TEXT =
  'That was a tool call written as text, and it was not run. Use the tool interface, or answer in words.';

/**
 * Lets a model work until it answers or runs out of steps or tokens, and checks what it claims.
 * `byCode` gives the reply to show if nothing that the model wrote can be.
 */
export async function answerWithModel(
  model: Model,
  task: Task,
  offer: Offer & { byCode: () => Promise<Reply> },
): Promise<Reply> {
  const system = systemPrompt(offer, task.timeZone);
  const tools = toolSetOf(offer);
  const room =
    model.contextTokens -
    FRAMING_TOKENS -
    replyTokens(model) -
    estimateTokens(system) -
    estimateTokens(
      offer.tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]),
    );
  const turns = task.history.map((turn) => messagesOf(turn, offer.tools));
  const history = turns.toSpliced(-1, 0, ...readingMessages(task, offer.skill));
  const current: ModelMessage[] = [{ role: 'user', content: task.question }];
  const gathered: Gathered = {
    sources: new Map(),
    cards: [],
    skill: offer.skill,
    searches: [],
    documents: [],
    results: [],
    acted: false,
  };
  if (offer.skill)
    task.report({ type: 'step', step: { action: 'skill', detail: offer.skill.name } });

  let spent = 0;
  let warnedOfCallInText = false;
  /** What to show in place of an answer that failed, if the model's one further try is no better. */
  let fallback: (() => Promise<Reply>) | undefined;

  for (let step = 1; step <= model.maxSteps && spent < model.maxTokens; step++) {
    const turn = await askModel(
      model,
      { system, tools, messages: fitMessages(history, current, room) },
      task.signal,
    );
    spent += turn.tokens;
    current.push(...turn.messages);

    if (turn.calls.length > 0) {
      current.push({ role: 'tool', content: await runCalls(task, offer, gathered, turn) });
      continue;
    }
    if (turn.isCallInText) {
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

    const { faults, reply } = await review(task, gathered, turn, offer.byCode);
    if (faults.length === 0 || fallback) return reply();
    fallback = reply;
    current.push({ role: 'user', content: repairRequest(faults) });
  }

  if (fallback) return fallback();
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

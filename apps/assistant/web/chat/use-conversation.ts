import type { Call, Language } from '@kb/agent/reply';
import useSWR, { mutate, type SWRResponse } from 'swr';
import { useRoute } from 'wouter';
import type { AnswerEvent, Conversation as Listed, Failure, TurnView } from '../../src/api.ts';
import { failureOf, send } from '../client.ts';
import { useWords } from '../preferences.tsx';

export const CONVERSATIONS = '/app/conversations';

/** A turn that is being answered. It lives in the cache, so it goes on while another chat is open. */
export interface LiveTurn extends TurnView {
  draft: string;
  stop: () => void;
}

/** A turn of the history, with what this page knows of its retries. */
export interface SavedTurn extends TurnView {
  /** Goes up with each new reply, so that no form or card of the old one lives on. */
  revision?: number;
  /** The last retry gave no reply, so the earlier one stayed. With no failure, it was stopped. */
  failedRetry?: { failure?: Failure };
}

/** The conversations that await an answer. State lags a render behind, and two clicks can beat it. */
const answering = new Set<string>();

/** Sends a message. With a `call`, it is the label of the button that opens that card. */
export type OnAsk = (question: string, call?: Call) => void;
type Message = Pick<TurnView, 'question' | 'call'>;

interface Conversation {
  saved: SWRResponse<SavedTurn[], unknown>;
  live?: LiveTurn;
  /** With the id of an earlier turn, it asks that one again. */
  ask: (message: Message, turn?: string) => void;
}

export function useConversation(id: string, isNew: boolean): Conversation {
  const path = `${CONVERSATIONS}/${id}`;
  const { language } = useWords();
  const { data: live } = useSWR<LiveTurn | undefined>(`live ${path}`, { fetcher: undefined });
  const saved = useSWR<SavedTurn[], unknown>(isNew ? null : path);
  return {
    saved,
    live,
    ask: (message, turn = crypto.randomUUID()) => void ask(id, turn, message, language),
  };
}

/** Applies to the open chat a change that the server has already made to one of its turns. */
export function useTurnChange(id: string): (change: (turn: TurnView) => TurnView) => void {
  const path = `${CONVERSATIONS}/${useRoute('/chat/:id')[1]?.id}`;
  return (change) =>
    void mutate<TurnView[]>(
      path,
      (turns) => turns?.map((turn) => (turn.id === id ? change(turn) : turn)),
      { revalidate: false },
    );
}

/** The server stores a turn when it ends. Until then the list needs a way back to a new chat. */
function listMeanwhile(id: string, title: string): void {
  const withNew = (all: Listed[] = []): Listed[] =>
    all.some((one) => one.id === id) ? all : [{ id, title, updated_at: '' }, ...all];
  void mutate(CONVERSATIONS, withNew, { revalidate: false });
}

async function ask(
  conversation: string,
  id: string,
  { question, call }: Message,
  language: Language,
): Promise<void> {
  const path = `${CONVERSATIONS}/${conversation}`;
  if (answering.has(path)) return;
  answering.add(path);
  const abort = new AbortController();
  const show = (turn?: LiveTurn): void => void mutate(`live ${path}`, turn, { revalidate: false });
  let live: LiveTurn = { id, question, steps: [], draft: '', stop: () => abort.abort() };
  let finished: TurnView;
  show(live);

  try {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const response = await send(
      'PUT',
      `${path}/turns/${id}`,
      { question, call, language, timeZone },
      abort.signal,
    );
    listMeanwhile(conversation, question);
    finished = await readAnswer(response, (event) => {
      if (event.type === 'step') live = { ...live, steps: [...live.steps, event.step] };
      else live = { ...live, draft: live.draft + event.text };
      show(live);
    });
    // Only now is the turn certainly stored, or certainly refused.
    void mutate(CONVERSATIONS);
  } catch (error) {
    finished = {
      id,
      question,
      call,
      steps: live.steps,
      failure: abort.signal.aborted ? undefined : failureOf(error),
    };
  }

  const withFinished = (turns: SavedTurn[] = []): SavedTurn[] => [
    ...turns.filter((turn) => turn.id !== id),
    afterAttempt(
      turns.find((turn) => turn.id === id),
      finished,
    ),
  ];
  await mutate(path, withFinished, { revalidate: false });
  show(undefined);
  answering.delete(path);
  if (finished.failure?.error === 'signed_out') await mutate('me');
}

function afterAttempt(earlier: SavedTurn | undefined, finished: TurnView): SavedTurn {
  if (earlier?.reply && !finished.reply)
    return { ...earlier, failedRetry: { failure: finished.failure } };
  return { ...finished, revision: (earlier?.revision ?? 0) + 1 };
}

async function readAnswer(
  { body }: Response,
  onProgress: (event: Exclude<AnswerEvent, { type: 'done' }>) => void,
): Promise<TurnView> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const chunk = await reader?.read();
    if (chunk?.value === undefined) throw new Error('The answer broke off.');
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const event = JSON.parse(line) as AnswerEvent;
      if (event.type === 'done') return event.turn;
      onProgress(event);
    }
  }
}

import type { ItemState } from '@kb/api/queue';
import { append } from '../gaps/bucket-sort.ts';
import { isOwnedBy, type QueueDb, type QueueTables } from './tables.ts';

export type StoredQuestion = QueueTables['queue_questions'];
export type StoredItem = QueueTables['queue_items'] & { questions: StoredQuestion[] };

/** All the groups of questions, the most widely asked first. Their number is bounded. */
export async function loadItems(db: QueueDb): Promise<StoredItem[]> {
  const items = await db
    .selectFrom('queue_items')
    .selectAll()
    .orderBy('people', 'desc')
    .orderBy('last_asked', 'desc')
    .orderBy('id')
    .execute();
  const questions = new Map<string, StoredQuestion[]>();
  for (const row of await db
    .selectFrom('queue_questions')
    .selectAll()
    .orderBy('position')
    .execute())
    append(questions, row.item_id, row);
  return items.map((item) => ({ ...item, questions: questions.get(item.id) ?? [] }));
}

export const isFor = ({ owners }: QueueTables['queue_items'], groups: string[]): boolean =>
  owners === null || isOwnedBy(owners, groups);

/** An item is closed by its own questions alone. A new one has no state until they are searched for. */
export function stateOf({
  questions,
  was_answered,
}: StoredItem): Exclude<ItemState, 'dismissed'> | undefined {
  const statuses = questions.map(({ status }) => status);
  if (statuses.length === 0) return undefined;
  if (statuses.includes('unanswered') || statuses.includes('doubtful')) return 'open';
  return was_answered || !statuses.includes('unchecked') ? 'closed' : undefined;
}

/** Adds those that the item does not have yet. */
export async function addQuestions(
  db: QueueDb,
  item: Pick<StoredItem, 'id' | 'questions'>,
  texts: string[],
  { isWritten = false } = {},
): Promise<void> {
  const last = Math.max(-1, ...item.questions.map(({ position }) => position));
  const rows = texts.map((text, at) => ({
    item_id: item.id,
    text,
    position: last + 1 + at,
    is_written: Number(isWritten),
    status: 'unchecked' as const,
    stamp: '',
    checked_at: '',
  }));
  if (rows.length === 0) return;
  await db
    .insertInto('queue_questions')
    .values(rows)
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function removeQuestion(
  db: QueueDb,
  { item_id, text }: Pick<StoredQuestion, 'item_id' | 'text'>,
): Promise<void> {
  await db
    .deleteFrom('queue_questions')
    .where('item_id', '=', item_id)
    .where('text', '=', text)
    .execute();
}

/** Gives a test for the questions that an owner has linked to an answer, and so made their own. */
export async function linkedTest(db: QueueDb): Promise<(question: StoredQuestion) => boolean> {
  const links = await db.selectFrom('answer_links').select(['item_id', 'question']).execute();
  const linked = new Set(links.map(({ item_id, question }) => `${item_id} ${question}`));
  return ({ item_id, text }) => linked.has(`${item_id} ${text}`);
}

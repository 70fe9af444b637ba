import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Db, Engine } from './engine.ts';

// A document's id comes from its path, so a move gives it another. These steps remember where it went,
// so that earlier citations still open. They grant nothing: the new place decides who may read it.

/** A file that has gone may turn up with the same text for this long. */
const SAME_TEXT_MS = 30 * 24 * 3_600_000;
/** A name and a title are weaker evidence, so a file that was edited on its way must arrive sooner. */
const SAME_NAME_MS = 600_000;

const nameDigest = (path: string, title: string): string =>
  createHash('sha256')
    .update(`${posix.basename(path)}\n${title}`)
    .digest('hex')
    .slice(0, 32);

/** Call it while the documents and their items are still as they were. */
export async function noteDepartures(trx: Db, engine: Engine, ids: string[]): Promise<void> {
  const documents = trx.selectFrom('items').innerJoin('documents', 'documents.id', 'items.id');
  const leaving = await documents
    .select(['items.id', 'source', 'path', 'title', 'fingerprint', 'first_listed_at'])
    .where(engine.among('items.id', ids))
    // Any other key, such as a wiki page's number, survives a move. Its document is simply gone.
    .whereRef('key', '=', 'path')
    .execute();
  if (leaving.length === 0) return;
  const now = Date.now();
  for (const { id, source, path, title, fingerprint, first_listed_at } of leaving) {
    // Some moves are a copy first, and a deletion later.
    const copy = await documents
      .select('items.id')
      .where('source', '=', source)
      .where('fingerprint', '=', fingerprint ?? '')
      .where('first_listed_at', '>', first_listed_at)
      .where((where) => where.not(engine.among('items.id', ids)))
      .orderBy('first_listed_at', 'desc')
      .executeTakeFirst();
    const trace = {
      fingerprint,
      name_digest: nameDigest(path, title),
      left_at: now,
      successor: copy?.id ?? null,
    };
    // The ids that it had before this one go with it.
    await trx.updateTable('former_documents').set(trace).where('successor', '=', id).execute();
    await trx
      .insertInto('former_documents')
      .values({ id, source, ...trace })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(trace))
      .execute();
  }
  await trx
    .deleteFrom('former_documents')
    .where('successor', 'is', null)
    .where('left_at', '<', now - SAME_TEXT_MS)
    .execute();
}

/** A document is new at its path. It takes over the ids of any that it appears to be. */
export async function noteArrival(
  trx: Db,
  arrived: { id: string; source: string; path: string; title: string; fingerprint?: string },
): Promise<void> {
  const { id, source, path, title, fingerprint = '' } = arrived;
  await trx.deleteFrom('former_documents').where('id', '=', id).execute();
  await trx
    .updateTable('former_documents')
    .set({ successor: id })
    .where('source', '=', source)
    .where('successor', 'is', null)
    .where((where) =>
      where.or([
        where('fingerprint', '=', fingerprint),
        where.and([
          where('name_digest', '=', nameDigest(path, title)),
          where('left_at', '>', Date.now() - SAME_NAME_MS),
        ]),
      ]),
    )
    .execute();
}

export async function successorOf(db: Db, id: string): Promise<string | undefined> {
  const query = db.selectFrom('former_documents').select('successor').where('id', '=', id);
  return (await query.executeTakeFirst())?.successor ?? undefined;
}

import { type RawBuilder, sql } from 'kysely';
import { prominence, rarity } from './bm25.ts';
import type { Db, Engine } from './engine.ts';
import type { Match, Query } from './store.ts';

/** A few numbers about each passage, by slot. Text, terms and vectors stay on disk. */
interface Directory {
  revision: number;
  slots: Map<number, number>;
  ids: Int32Array;
  accessIds: Int32Array;
  lengths: Int32Array;
  documentIds: string[];
  perAccess: Map<number, number>;
}

function among(column: string, values: (string | number)[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`;
}

/**
 * FTS5 keeps the postings, and they are scored here: its own bm25() counts hidden documents in its
 * statistics, and is several times slower on a query of many words.
 */
export function sqliteEngine(db: Db): Engine {
  let cached: Directory | undefined;

  async function directoryAt(revision: number): Promise<Directory> {
    if (cached && cached.revision >= revision) return cached;
    const { rows } = await sql<Record<'ids' | 'access' | 'lengths' | 'documents', string>>`
      select json_group_array(id) as ids, json_group_array(access_id) as access,
        json_group_array(length) as lengths, json_group_array(document_id) as documents
      from passages`.execute(db);
    const column = <T>(name: keyof (typeof rows)[number]): T[] =>
      JSON.parse(rows[0]?.[name] ?? '[]') as T[];
    const ids = Int32Array.from(column<number>('ids'));
    const accessIds = Int32Array.from(column<number>('access'));
    const slots = new Map<number, number>();
    const perAccess = new Map<number, number>();
    ids.forEach((id, slot) => slots.set(id, slot));
    for (const id of accessIds) perAccess.set(id, (perAccess.get(id) ?? 0) + 1);
    const lengths = Int32Array.from(column<number>('lengths'));
    cached = {
      revision,
      slots,
      ids,
      accessIds,
      lengths,
      perAccess,
      documentIds: column('documents'),
    };
    return cached;
  }

  return {
    among,

    async prepare(trx) {
      await sql`create virtual table if not exists passage_terms
        using fts5(terms, content='', contentless_delete=1, tokenize='ascii')`.execute(trx);
      await sql`create virtual table if not exists postings
        using fts5vocab(passage_terms, instance)`.execute(trx);
      await sql`create table if not exists passage_vectors (id integer primary key,
        document_id text not null, access_id integer not null, vector blob)`.execute(trx);
      await sql`create index if not exists unembedded on passage_vectors (id)
        where vector is null`.execute(trx);
    },

    async add(trx, ids) {
      await sql`insert into passage_terms (rowid, terms)
        select id, terms from passages where ${among('id', ids)} order by id`.execute(trx);
    },

    async remove(trx, ids) {
      await sql`delete from passage_terms where ${among('rowid', ids)}`.execute(trx);
    },

    encode: ({ buffer, byteOffset, byteLength }) =>
      sql`vector8(${Buffer.from(buffer, byteOffset, byteLength)})`,
    distance: (query) => sql`vector_distance_cos(vector, ${query})`,

    async matchTerms(terms, query) {
      const directory = await directoryAt(query.view.revision);
      const { slots, accessIds, lengths, perAccess } = directory;
      const admitted = new Set(query.view.accessIds);
      const total = query.view.accessIds.reduce((sum, id) => sum + (perAccess.get(id) ?? 0), 0);
      // A passage's id comes once for each time that it has the term, and the ids come in order.
      const { rows } = await sql<{ term: string; ids: string }>`
        select value as term, (select json_group_array(doc) from postings where term = value) as ids
        from json_each(${JSON.stringify(terms)})`.execute(db);

      const scores = new Float64Array(slots.size);
      const weights = new Map<string, number>();
      for (const { term, ids: listed } of rows) {
        const ids = JSON.parse(listed) as number[];
        const found: number[] = [];
        const counts: number[] = [];
        for (let at = 0, next = 1; at < ids.length; at = next++) {
          while (ids[next] === ids[at]) next++;
          const slot = slots.get(ids[at] ?? 0);
          if (slot === undefined || !admitted.has(accessIds[slot] ?? 0)) continue;
          found.push(slot);
          counts.push(next - at);
        }
        const weight = rarity(found.length, total);
        weights.set(term, weight);
        found.forEach((slot, at) => {
          scores[slot] =
            (scores[slot] ?? 0) + weight * prominence(counts[at] ?? 0, lengths[slot] ?? 0);
        });
      }
      return { matches: best(scores, directory, query), weights };
    },
  };
}

/** The top scores without sorting them all: the list is cut back whenever it doubles. */
function best(
  scores: Float64Array,
  { ids, documentIds }: Directory,
  { limit, except }: Query,
): Match[] {
  const excepted = new Set(except);
  const trim = (matches: Match[]): Match[] =>
    matches.sort((a, b) => b.score - a.score || a.passageId - b.passageId).slice(0, limit);
  let matches: Match[] = [];
  let floor = Number.MIN_VALUE;
  for (let slot = 0; slot < scores.length; slot++) {
    const score = scores[slot] ?? 0;
    if (score < floor || excepted.has(documentIds[slot] ?? '')) continue;
    matches.push({ passageId: ids[slot] ?? 0, documentId: documentIds[slot] ?? '', score });
    if (matches.length === 2 * limit) {
      matches = trim(matches);
      floor = matches.at(-1)?.score ?? floor;
    }
  }
  return trim(matches);
}

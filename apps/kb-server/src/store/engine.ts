import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './schema.ts';
import type { Match, Query, Store } from './store.ts';

export type Db = Kysely<Tables>;

/**
 * The part of the store that differs by database: a term index, and `passage_vectors`, in which a
 * passage has a row from the start and a null `vector` until it is embedded. Both derive from
 * `passages`, so a restored or moved database rebuilds them.
 */
export interface Engine extends Pick<Store, 'matchTerms'> {
  /** Creates the derived tables if need be, and gives the passages that they lack. */
  prepare(trx: Db): Promise<number[]>;
  add(trx: Db, passageIds: number[]): Promise<void>;
  remove(trx: Db, passageIds: number[]): Promise<void>;
  putVector(trx: Db, passageId: number, vector: Float32Array): Promise<void>;
  matchVector(vector: Float32Array, query: Query): Promise<Match[]>;
  /** `column` is one of `values`, as one parameter however many there are. */
  among(column: string, values: (string | number)[]): RawBuilder<boolean>;
}

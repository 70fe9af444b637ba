import type { DocumentSummary, LibraryDocument, OutsideDocument } from '@kb/api/library';
import type { Reader } from '../domain/access.ts';
import { LIBRARY } from '../sources/source.ts';
import { listOwned, type OwnedDocument } from '../sync/owned.ts';
import { takeTurn } from '../turns.ts';
import { loadOriginal } from './contents.ts';
import { loadDocuments, ownDocument, type StoredDocument } from './documents.ts';
import { draftIdOf } from './indexing.ts';
import type { Library } from './library.ts';
import { problemsOf } from './publish.ts';

/** The problems that depend on other documents, or on who has signed in. Only the index knows them. */
const FROM_INDEX = ['unknown_group', 'supersedes_nothing', 'supersedes_circle'];

async function summariser(
  library: Library,
  owner: Reader,
  all: StoredDocument[],
): Promise<(document: StoredDocument) => DocumentSummary> {
  const company = library.company();
  const owned = await listOwned(library.store, owner, company);
  const indexed = new Map(owned.map(({ id, edition }) => [id, edition.problems]));
  const superseded = new Set<string>();
  for (const id of new Set(all.flatMap(({ published }) => published?.settings.supersedes ?? [])))
    if (await library.isSuperseded(owner, id)) superseded.add(id);
  const titles = new Map(all.map(({ row, latest }) => [row.id, latest.title]));

  return ({ row, published, draft, latest }) => {
    const found = (indexed.get(draft ? draftIdOf(row) : row.id) ?? [])
      .filter(({ code }) => FROM_INDEX.includes(code))
      // The library supersedes by id, which would mean nothing to a person.
      .map((problem) =>
        problem.code === 'supersedes_nothing' || problem.code === 'supersedes_circle'
          ? { ...problem, value: titles.get(problem.value) }
          : problem,
      );
    return {
      id: row.id,
      collection: row.collection,
      revision: row.revision,
      published,
      latest,
      has_draft: draft !== undefined,
      is_superseded: superseded.has(row.id),
      problems: [...problemsOf(latest, company), ...found],
      successors: all.flatMap(({ row: { id }, published: other }) =>
        other?.settings.supersedes.includes(row.id)
          ? { id, title: other.title, effective: other.settings.effective }
          : [],
      ),
    };
  };
}

/** The documents of a collection that `owner` is known to own, last saved first. */
export async function listDocuments(
  library: Library,
  owner: Reader,
  collection: string,
): Promise<DocumentSummary[]> {
  const all = await loadDocuments(library.db, 'collection', collection);
  return all
    .map(await summariser(library, owner, all))
    .sort((a, b) => b.latest.saved_at.localeCompare(a.latest.saved_at));
}

export async function showDocument(
  library: Library,
  owner: Reader,
  id: string,
): Promise<LibraryDocument> {
  const { db } = library;
  const document = await ownDocument(db, owner, id);
  const { collection, latest, versions } = document;
  const all = await loadDocuments(db, 'collection', collection.id);
  const page = latest.kind === 'page' ? await loadOriginal(db, latest.contentId) : undefined;
  return {
    ...(await summariser(library, owner, all))(document),
    versions,
    text: page && Buffer.from(page.bytes).toString(),
  };
}

/** What a person owns in folders, wikis and pushed sources. It is edited there. */
export async function ownedOutside(library: Library, owner: Reader): Promise<OwnedDocument[]> {
  const owned = await listOwned(library.store, owner, library.company());
  return owned.filter(({ source }) => source !== LIBRARY);
}

export async function listOutside(library: Library, owner: Reader): Promise<OutsideDocument[]> {
  const documents: OutsideDocument[] = [];
  for (const { id, source, path, state, title, url, edition } of await ownedOutside(
    library,
    owner,
  )) {
    const { isDraft: is_draft, effective, expires, review, owners, problems } = edition;
    const said = { is_draft, effective, expires, review, owners, problems };
    const is_superseded = await library.isSuperseded(owner, id);
    documents.push({ id, source, path, state, title, url, is_superseded, ...said });
    await takeTurn();
  }
  return documents;
}

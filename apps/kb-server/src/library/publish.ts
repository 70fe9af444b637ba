import { isDeepStrictEqual } from 'node:util';
import { isNextEdition, type Settings } from '@kb/api/library';
import { Refusal } from '@kb/runtime';
import { type Company, withListedValues } from '../domain/company.ts';
import { editionOf, type EditionProblem, isInDoubt } from '../domain/edition.ts';
import {
  addDocument,
  addVersion,
  loadDocuments,
  type StoredDocument,
  type StoredVersion,
  updateDocument,
} from './documents.ts';
import type { LibraryDb } from './tables.ts';

/** What is wrong with a version by itself, whatever other documents say. */
export function problemsOf(
  { settings, problems }: StoredVersion,
  company: Company,
): EditionProblem[] {
  const { effective, expires, applies_to: appliesTo } = settings;
  const edition = editionOf([{ origin: '', effective, expires, appliesTo }]);
  return [...problems, ...withListedValues(edition, company).problems];
}

/** Publishes a version, and gives the id of the document that now holds it. */
export async function publish(
  trx: LibraryDb,
  document: StoredDocument,
  version: StoredVersion,
  { company, today }: { company: Company; today: string },
): Promise<string> {
  const { id, collection, draft } = document.row;
  const others = await loadDocuments(trx, 'collection', collection);
  refuseIfUnready(version, company);
  if (leadsTo(id, version.settings, others))
    throw new Refusal(409, 'supersedes_circle', 'It supersedes a document that supersedes it.');

  const remainingDraft = draft === version.number ? null : draft;
  if (!isNextEdition(document.published?.settings, version.settings, today)) {
    await updateDocument(trx, id, { published: version.number, draft: remainingDraft });
    return id;
  }

  // Today's rule must go on answering. So the later one is a document of its own that supersedes
  // it, and each keeps its id and its citations when the day comes.
  const announced = others.find(
    ({ published }) => published && isSameEdition(published.settings, version.settings, id),
  );
  const nextId = announced?.row.id ?? (await addDocument(trx, collection));
  const supersedes = [...version.settings.supersedes.filter((each) => each !== nextId), id];
  const next = { ...version, settings: { ...version.settings, supersedes } };
  const published = await addVersion(trx, { id: nextId, collection }, next);
  await updateDocument(trx, nextId, { published });
  await updateDocument(trx, id, { draft: remainingDraft });
  return nextId;
}

/** Whether `next` corrects an edition that is announced already, and so is no second one. */
function isSameEdition(announced: Settings, next: Settings, currentId: string): boolean {
  return (
    announced.supersedes.includes(currentId) &&
    announced.effective === next.effective &&
    isDeepStrictEqual(announced.applies_to, next.applies_to)
  );
}

function refuseIfUnready(version: StoredVersion, company: Company): void {
  if (version.state === 'scanning')
    throw new Refusal(409, 'still_scanning', 'Its scanned pages are still being read.');
  if (version.state === 'unreadable')
    throw new Refusal(422, 'unreadable', version.unread ?? '', { reason: version.unread });
  const problems = problemsOf(version, company);
  if (isInDoubt({ problems })) {
    const message =
      'It is unclear when or for whom it applies. Correct its settings and save them.';
    throw new Refusal(409, 'has_problems', message, { problems });
  }
}

function leadsTo(id: string, { supersedes }: Settings, others: StoredDocument[]): boolean {
  const published = new Map(others.map((each) => [each.row.id, each.published]));
  const reached = new Set(supersedes);
  for (const each of reached)
    for (const older of published.get(each)?.settings.supersedes ?? []) reached.add(older);
  return reached.has(id);
}

import type { RouteRequest } from '@kb/api';
import type { postAnswer } from '@kb/api/queue';
import { Refusal } from '@kb/runtime';
import { type Language, languageOf } from '@kb/text';
import { loadDocuments } from '../library/documents.ts';
import { addLinks, itemToLink } from './linking.ts';
import type { Owner } from './owners.ts';
import type { Parts } from './parts.ts';

const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '中文' };

/** A question is text, so nothing in it may act as Markdown. */
const asHeading = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/**
 * The collection's earlier answers to this item, if the new one is for all their questions.
 * A page that has been edited since may say more, or be for one office, so it is left to its owners.
 */
async function answersReplaced(
  { db, library }: Parts,
  item: string,
  collection: string,
  questions: string[],
): Promise<string[]> {
  const links = await db
    .selectFrom('answer_links')
    .select(['document_id', 'question'])
    .where('item_id', '=', item)
    .where('section', 'is not', null)
    .execute();
  const isReplaced = (id: string): boolean => {
    const own = links.filter(({ document_id }) => document_id === id);
    return own.length > 0 && own.every(({ question }) => questions.includes(question));
  };
  return (await loadDocuments(library.db, 'collection', collection))
    .filter(
      ({ row, published, versions }) => published && versions.length === 1 && isReplaced(row.id),
    )
    .map(({ row }) => row.id);
}

/**
 * Publishes an answer as a library page for all staff, and gives its id. Each language has a section,
 * headed by a question, by which search finds it for other wordings. The item's own questions are
 * linked to it too, so they get it with or without models, and in a language that it lacks.
 */
export async function publishAnswer(
  parts: Parts,
  owner: Owner,
  { item, collection, title, questions, ...answers }: RouteRequest<typeof postAnswer>['body'],
): Promise<string> {
  const { id: itemId } = await itemToLink(parts.db, owner, item, questions.length);
  const languages = (['en', 'zh'] as const).filter((language) => answers[language]);
  const text = languages
    .map((language) => {
      const asked = questions.find((question) => languageOf(question) === language);
      // A heading inside the answer would end its section.
      const answer = answers[language].replace(/^ {0,3}(?=#|=+ *$|-+ *$)/gm, '\\');
      return `## ${asHeading(asked ?? LANGUAGE_NAMES[language])}\n\n${answer}\n`;
    })
    .join('\n');
  const settings = { supersedes: await answersReplaced(parts, itemId, collection, questions) };
  const id = await parts.library.publishPage(owner.caller, collection, { title, text, settings });

  const page = await parts.read(id, owner.caller);
  const sections = [...new Set(page?.sections.map(({ section }) => section))];
  const links = questions.map((question) => {
    const section = sections[languages.indexOf(languageOf(question))] ?? sections[0];
    if (section === undefined)
      throw new Refusal(422, 'empty_answer', 'The page has no text that search can give.');
    return { question, document_id: id, text: null, section };
  });
  await addLinks(parts, owner, item, links);
  return id;
}

import type { Reply } from '@kb/api';
import type { Passage, postRatedDocuments, RatingItem } from '@kb/api/queue';
import type { AnonymousRating } from './feedback.ts';

/**
 * The thumbs-down that are for one owner to fix, with as much of each answer as they may read.
 * An administrator gets no passage: the audit log has a digest of each quote and names every source
 * of a reply, so either could be matched with the one person who was shown it.
 */
export function ratingItemsOf(
  ratings: AnonymousRating[],
  { documents, states }: Reply<typeof postRatedDocuments>,
  isAdmin: boolean,
): RatingItem[] {
  const readable = new Map(documents.map((document) => [document.source_id, document]));
  return ratings.flatMap(({ week, comment, document: id = '', forOwners }): RatingItem | [] => {
    const first = readable.get(id);
    if (!forOwners || !first?.is_theirs) return [];
    const answer = isAdmin ? undefined : forOwners.answer;
    const passages = (answer?.quotes ?? []).flatMap(({ source_id, text }): Passage | [] => {
      const source = readable.get(source_id);
      return source ? { source_id, title: source.title, path: source.path, text } : [];
    });
    return {
      kind: 'rating',
      id: forOwners.item,
      state: states[forOwners.item] ?? 'open',
      week,
      comment,
      document: { source_id: id, title: first.title, path: first.path },
      form: answer?.form,
      passages,
    };
  });
}

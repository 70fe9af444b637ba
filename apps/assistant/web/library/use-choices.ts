import { getCollection, type LibraryDocument, listOutsideDocuments } from '@kb/api/library';
import { useRoute } from '../client.ts';
import { useWords } from '../preferences.tsx';
import type { Owned } from './requests.ts';

export interface Choices {
  /** What a document may be set to supersede. */
  all: { id: string; label: string }[];
  labelOf: (id: string) => string;
}

export function useChoices({ id: own, collection }: LibraryDocument, owned: Owned): Choices {
  const { t } = useWords();
  const inside = useRoute(getCollection, { params: { collection } }).data;
  const outside = useRoute(listOutsideDocuments, owned.owns_outside ? {} : undefined).data;
  const all = [
    ...(inside?.documents ?? []).map(({ id, latest: { title, kind, name, settings } }) => ({
      id,
      label: [title, kind === 'file' && name, settings.effective].filter(Boolean).join(' · '),
    })),
    ...(outside?.documents ?? [])
      .filter(({ owners }) => owners.some((group) => inside?.owners.includes(group)))
      .map(({ id, title, path }) => ({ id, label: [title, path].filter(Boolean).join(' · ') })),
  ];
  const isLoaded = inside && (outside || !owned.owns_outside);
  return {
    all: all.filter(({ id }) => id !== own),
    labelOf: (wanted) =>
      all.find(({ id }) => id === wanted)?.label ?? (isLoaded ? t.library.form.gone : t.loading),
  };
}

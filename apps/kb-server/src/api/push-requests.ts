import type { RouteRequest } from '@kb/api';
import type { putDocuments, putListing, Readers } from '@kb/api/documents';
import { type Access, principal } from '../domain/access.ts';
import { PUSHED } from '../sources/source.ts';

export type DocumentsBody = RouteRequest<typeof putDocuments>['body'];
export type ListingBody = RouteRequest<typeof putListing>['body'];

/** A part of a request, with its readers as the store keeps them. */
type WithAccess<T> = Omit<T, 'readers'> & { readers?: Access };

export type PushedDocument = WithAccess<DocumentsBody['documents'][number]>;
export type DocumentsRequest = Omit<DocumentsBody, 'documents'> & { documents: PushedDocument[] };

export interface ListingRequest extends WithAccess<Omit<ListingBody, 'listing' | 'folders'>> {
  listing: (Omit<ListingBody['listing'][number], 'front_matter'> & { front_matter?: Access })[];
  folders: (Omit<ListingBody['folders'][number], 'readers'> & { readers: Access })[];
}

const accessOfLists = (lists: string[][]): Access => lists.map((names) => names.map(principal));

/** An empty list is one list of nobody, and not the absence of any. */
const isOneList = (readers: string[] | string[][]): readers is string[] =>
  readers.every((each) => typeof each === 'string');

function accessOfReaders(readers: Readers | undefined): Access | undefined {
  if (readers === undefined) return undefined;
  if (readers === 'all') return [];
  return accessOfLists(isOneList(readers) ? [readers] : readers);
}

export const documentsRequestOf = (body: DocumentsBody): DocumentsRequest => ({
  ...body,
  source: PUSHED + body.source,
  documents: body.documents.map((each) => ({ ...each, readers: accessOfReaders(each.readers) })),
});

export const listingRequestOf = (body: ListingBody): ListingRequest => ({
  ...body,
  source: PUSHED + body.source,
  readers: accessOfReaders(body.readers),
  listing: body.listing.map((file) => ({
    ...file,
    front_matter: file.front_matter && accessOfLists(file.front_matter),
  })),
  folders: body.folders.map((each) => ({ ...each, readers: accessOfLists(each.readers) })),
});

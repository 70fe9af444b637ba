import type { Problem } from '@kb/api/library';
import { open } from './open.ts';

/** What a refusal's sentence may need. */
export interface RefusalValues {
  limit?: number;
  reason?: string;
}

const fields = open({
  effective: 'First day',
  expires: 'Last day',
  review: 'Review by',
  readers: 'Readers',
  owners: 'Owners',
  location: 'Offices',
});
const nameOf = (field = ''): string => fields[field] ?? field;
const hint = ({ closest }: Problem): string => (closest ? ` Did you mean “${closest}”?` : '');

const problems: Record<string, ((problem: Problem) => string) | undefined> = {
  unreadable_date: ({ field, value }) => `${nameOf(field)}: “${value}” is not a date.`,
  ambiguous_date: ({ field, value }) => `${nameOf(field)}: “${value}” could be either of two days.`,
  expires_before_effective: () => 'Its last day is before its first.',
  unknown_status: ({ value }) => `Its status, “${value}”, is neither draft nor published.`,
  unreadable_field: ({ field }) => `What it says under “${field}” cannot be read.`,
  unknown_attribute: (it) => `The company does not tell staff apart by “${it.value}”.${hint(it)}`,
  unknown_value: (it) => `${nameOf(it.field)}: the company does not list “${it.value}”.${hint(it)}`,
  unknown_group: (it) => `${nameOf(it.field)}: no known group is named “${it.value}”.${hint(it)}`,
  supersedes_nothing: ({ value }) =>
    `It supersedes ${value ? `“${value}”` : 'a document'}, which is not published or no longer exists.`,
  supersedes_circle: () => 'It supersedes a document that in turn supersedes it.',
  draft_without_owners: () => 'It is a draft with no owners, so nobody can read it.',
  draft_kept: () => 'It stays a draft until its folder’s settings say that it is published.',
};

const refusals: Record<string, ((values: RefusalValues) => string) | undefined> = {
  conflict: () =>
    'Someone else changed this first, so nothing was done. This page now shows their change, and what you typed is kept. Check it, then try again.',
  not_found: () => 'That does not exist, or you do not have access to it.',
  unsupported_file: () =>
    'This kind of file cannot be read. Save it as PDF, Word, Excel, PowerPoint or text.',
  unreadable: ({ reason = '' }) => `No text could be read from it. ${reason}`,
  still_scanning: () => 'Its scanned pages are still being read. Publish it when that is done.',
  has_problems: () =>
    'It is not clear when or for whom it applies. Correct its settings, save them, and then publish.',
  supersedes_circle: () => 'It cannot supersede a document that supersedes it.',
  cannot_supersede: () => 'It can supersede only documents that this collection’s owners own.',
  collection_full: () => 'This collection is full. Delete documents that you no longer need.',
  too_many_documents: ({ limit }) => `A collection holds ${limit} documents. Delete some first.`,
  still_published: () => 'Withdraw it before you delete it.',
  would_lock_out: () =>
    'Keep one of your own groups among the owners. The new owners can then remove it.',
  collection_exists: () => 'There is a collection with this short name already.',
  not_empty: () => 'Only a collection with no documents can be deleted.',
};

export const libraryEn = {
  title: 'Library',
  back: 'Back to chat',
  queue: 'Queue',
  ownsNothing: 'Your groups own no collection. An administrator can create one for them.',
  openOriginal: 'Open the original',
  downloaded: 'The original is being saved to your device.',
  nameOf,
  problem: (problem: Problem): string => problems[problem.code]?.(problem) ?? problem.code,
  refusals,
  list: (names: string[]): string => names.join(', '),

  state: {
    draft: 'Draft',
    newDraft: 'Unpublished changes',
    published: 'Published',
    withdrawn: 'Withdrawn',
    expired: 'Expired',
    superseded: 'Superseded',
    starts: (day: string) => `Starts ${day}`,
    scanning: 'Reading scans',
    reviewDue: 'Due for review',
    problems: 'Needs attention',
  },

  collection: {
    lead: (owners: string) => `Owned by ${owners}. Only owners see a draft.`,
    drop: 'Drop files here',
    choose: 'Choose files',
    write: 'Write a page',
    limits: (size: string) => `PDF, Word, Excel, PowerPoint, text and more, up to ${size} each.`,
    uploads: 'Uploads',
    waiting: 'Waiting',
    sending: 'Uploading',
    reading: 'Reading',
    added: 'Saved as a draft',
    replaced: 'Saved as a new draft of the document with this file name',
    documents: 'Documents',
    find: 'Find by title or file name',
    empty: 'There are no documents here yet.',
    noMatch: 'No document matches.',
    used: (used: string, limit: string) => `${used} of ${limit} used`,
    edit: 'Name and owners',
    name: 'Name',
    owners: 'Owner groups',
    ownersHint:
      'Separate groups with commas. Everyone in them can read and change all that is here.',
    save: 'Save',
  },

  form: {
    settings: 'Settings',
    title: 'Title',
    text: 'Text',
    textHint: 'Start a heading with #, and a list item with -.',
    readers: 'Who may read it',
    everyone: 'All staff',
    someGroups: 'Only some groups, and its owners',
    groups: 'Groups, separated by commas',
    datesHint: 'With no first day, it applies as soon as it is published.',
    appliesHint:
      'Tick none if it is for everyone. This chooses whose rule it is, and hides nothing.',
    supersedes: 'Supersedes',
    addSuperseded: 'Choose a document that this one replaces…',
    remove: (title: string) => `Remove “${title}”`,
    gone: 'A document that is no longer here',
    save: 'Save draft',
    saved: 'Draft saved.',
    unsaved: 'Not saved yet',
    theirs: 'What the other person saved',
  },

  document: {
    publish: 'Publish',
    replace: 'Replace the file',
    download: 'Download',
    withdraw: 'Withdraw',
    discard: 'Discard draft',
    remove: 'Delete',
    keepsAnswering: 'The published version keeps answering until you publish these changes.',
    successor: (day?: string) =>
      `Replaced${day ? ` from ${day}` : ''}, for the people whom the newer document covers, by:`,
    announced: (day: string) => `Published. It becomes the rule on ${day}.`,
    asRead: 'As it was read',
    unread: 'Some of it could not be read:',
    unreadable: 'No text could be read from it.',
    scanning: 'Its scanned pages are being read. That can take a few minutes.',
    more: 'Show more',
    versions: 'Versions',
    version: (number: number) => `Version ${number}`,
    wasPublished: (when: string) => `published ${when}`,
    wasSaved: (when: string) => `saved ${when}`,
    view: 'View',
    goBack: 'Go back to this version',
  },

  confirm: {
    publish: (title: string) => `Publish “${title}”?`,
    everyone: 'Everyone',
    now: 'As soon as it is published',
    nextEdition: (day: string) =>
      `Today’s answer does not change. This is published as the next edition, a document of its own, and takes over on ${day}.`,
    replaces: 'It replaces the published version at once. You can go back to that under Versions.',
    wholeFile: 'Its readers can download the file itself, with any comments and hidden parts.',
    withdraw: 'Withdraw this document?',
    withdrawn:
      'It stops answering at once, and its citations no longer open. You can publish it again.',
    revives: 'What it supersedes becomes the rule again.',
    remove: 'Delete this document for good?',
    removed: 'Every version and file is deleted. This cannot be undone.',
  },

  trial: {
    title: 'Try a question',
    lead: 'See the answer as if this were published, in force and for you. Nobody else is affected.',
    question: 'Question',
    ask: 'Try',
    answers: 'This document answers it.',
    differs: 'This document and another answer differently. Should this one supersede the other?',
    other: 'Another document answers it.',
    close: 'There is no clear answer. These passages come closest.',
    nothing: 'Nothing answers it.',
    thisOne: 'This document',
  },

  outside: {
    title: 'Folders and wikis',
    lead: 'Your groups own these too. They are edited where they are kept.',
    empty: 'Your groups own no documents outside the library.',
    edit: 'Open where it is edited',
    place: (source: string, path: string) =>
      `${source === 'folder' ? 'Documents folder' : source}: ${path}`,
    states: { skipped: 'Could not be read', withheld: 'Withheld', waiting: 'Waiting to be read' },
  },

  admin: {
    title: 'All collections',
    lead: 'You create a collection and name its first owners. After that only they can open it or change its owners.',
    empty: 'There are no collections yet.',
    create: 'Create a collection',
    id: 'Short name',
    idHint: 'Small letters, digits and hyphens, such as legal. It cannot be changed.',
    counts: (owners: string, documents: number, published: number) =>
      `Owners: ${owners} · Documents: ${documents} · Published: ${published}`,
    withdraw: 'Withdraw all',
    ask: (name: string) => `Withdraw everything in “${name}”?`,
    warning:
      'This is for a collection whose owners are gone. Its documents stop answering, and nothing is deleted. Only an owner can publish them again.',
  },
};

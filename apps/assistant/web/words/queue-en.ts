/** What a refusal's sentence may need. */
export interface QueueRefusalValues {
  max?: number;
  means?: string;
}

const refusals: Record<string, ((values: QueueRefusalValues) => string) | undefined> = {
  not_an_owner: () => 'The queue is for people whose groups own a collection or documents.',
  not_found: () => 'That is no longer there, or is not for your groups.',
  queue_full: ({ max }) => `There can be ${max} of these. Remove some first.`,
  term_exists: ({ means }) => `The glossary has that term already. It means “${means}”.`,
  bad_term: () => 'Give two different terms. A word such as “the” cannot be one.',
  passage_gone: () => 'That document has changed, or is not in force. Search again.',
  empty_answer: () => 'The answer has no text that can be shown. Write it in plain words.',
};

export const queueEn = {
  title: 'Queue',
  lead: 'What needs an owner’s attention. An item closes by itself once it is put right.',
  refusals,
  kindsLabel: 'Kind of item',
  kinds: {
    question: 'Questions',
    rating: 'Bad ratings',
    review: 'Reviews',
    disagreement: 'Disagreements',
    fixes: 'Links and terms',
  },
  statesLabel: 'State',
  states: { open: 'Open', closed: 'Closed', dismissed: 'Dismissed' },
  notes: {
    question: (people: number) =>
      `Questions that found no answer. Only words that ${people} or more people used are shown, and … marks a cut.`,
    rating: (people: number) =>
      `A rating has no name or question. It appears when its week is over (in the demo, at once), if ${people} or more people were shown its document that week.`,
    review: 'Your documents that have a problem, or whose review date has come.',
    disagreement:
      'Documents in force that seem to say different things. Correct one, or have it supersede the other.',
  },
  empty: 'There is nothing here.',
  updating: 'Checking for changes…',
  pages: {
    label: 'Pages',
    previous: 'Previous',
    next: 'Next',
    of: (page: number, pages: number) => `Page ${page} of ${pages}`,
  },
  ratingFilter: { label: 'Rating', all: 'All' },

  question: {
    asked: (people: number, day: string) => `Asked by at least ${people} people, last on ${day}`,
    written: 'Written by an owner, for a bad rating',
    reopened: 'Reopened',
    status: {
      unchecked: 'Checking',
      unanswered: 'No answer',
      doubtful: 'May be another topic',
      answered: 'Answered',
    },
  },
  rating: {
    week: (day: string) => `Week of ${day}`,
    noComment: 'No comment was left.',
    forms: {
      quoted: 'This was given as the answer:',
      close: 'There was no clear answer. These were shown as the closest:',
      written:
        'A model wrote the answer from these. Its wording is left out, since it may repeat the question:',
    },
    noPassages: 'The passages were not kept, or are left out because you can read the audit log.',
  },
  review: {
    due: (day: string) => `It was due for review on ${day}. Check it, then set a new date.`,
    edit: 'Edit it',
  },
  updated: (day: string) => `Updated ${day}`,

  actions: {
    answer: 'Write an answer',
    link: 'Link a passage',
    term: 'Add a term',
    dismiss: 'Dismiss',
    restore: 'Put back',
    undo: 'Undo',
    remove: 'Remove',
  },
  done: {
    answer: 'Published. The item closes once a search has confirmed each question.',
    link: 'Linked. The item closes once a search has confirmed each question.',
    restricted: 'Linked. Not all staff may read that document, so the item stays open.',
    term: 'Added to the glossary. The questions are being searched for again.',
    dismiss: 'Dismissed for your groups.',
    restore: 'It is back in the queue.',
    remove: 'Removed.',
    undo: 'Undone.',
  },
  form: {
    questions: 'Questions that this answers',
    more: 'Other ways to ask, in either language',
    own: 'The question that people should get this for',
    moreHint: 'One on each line.',
    questionCount: (max: number) => `Give from 1 to ${max} questions.`,
    title: 'Title',
    collection: 'Collection',
    en: 'Answer in English',
    zh: 'Answer in Chinese',
    answerHint:
      'One language is enough. It becomes a library page that all staff may read, and you can edit it there.',
    noAnswer: 'Write the answer in at least one language.',
    noCollection:
      'An answer is kept in a collection. Ask an administrator to create one for your group.',
    publish: 'Publish',
    find: 'Words in the passage',
    search: 'Search',
    passage: 'The passage that answers',
    noPassage: 'None of your documents in force has that. Try the document’s own words.',
    noPick: 'Search, and choose a passage.',
    link: 'Link',
    said: 'What people say',
    means: 'What the documents call it',
    termHint: 'Such as “PTO” for “annual leave”. It applies to everyone’s questions.',
    add: 'Add',
  },
  fixes: {
    links: 'Linked questions',
    noLinks: 'Your groups have linked no questions.',
    broken: 'Its passage has changed, or is not in force, so this link does nothing.',
    terms: 'Glossary terms',
    noTerms: 'Your groups have added no terms.',
    term: (said: string, means: string) => `“${said}” means “${means}”`,
    added: (day: string) => `Added ${day}`,
    effect: 'Questions that depend on it go back to the queue.',
  },
};

export { findQuote, type Span } from './quote.ts';
export { restoreIdeographs } from './radicals.ts';
export { sentences, sentenceSpans } from './sentences.ts';
export { indexTerms, keywords, tokenize } from './tokenize.ts';

export { ellipsisIn } from './ellipsis.ts';
export { holdsFact } from './facts.ts';
export { isInOtherLanguage, type Language, languageOf } from './language.ts';
export { findQuote, quoteFinder, type Span } from './quote.ts';
export { restoreIdeographs } from './radicals.ts';
export { sentences, sentenceSpans } from './sentences.ts';
export { contentTerms, indexTerms, keywords, simplifyText, tokenize } from './tokenize.ts';

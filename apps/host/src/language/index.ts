export { assertsOwnChange, claimsChange } from './claims/claims.js';
export { SentenceSplitter } from './claims/sentence-splitter.js';
export type { Direction } from './dates/parts.js';
export type { ResolvedTime } from './dates/resolve-phrase.js';
export { resolveTime } from './dates/resolve-time.js';
export { readAnswer } from './matching/answer.js';
export { Matcher } from './matching/matcher.js';
export type { Match, Reading, Situation } from './matching/reading.js';
export { detectLocale } from './text/locale.js';

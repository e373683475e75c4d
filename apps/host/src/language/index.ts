export { assertsOwnChange, claimsChange } from './claims/claims.js';
export { SentenceSplitter } from './claims/sentence-splitter.js';
export { type Direction, type ResolvedTime, resolveTime } from './dates/resolve-time.js';
export { readAnswer } from './matching/answer.js';
export { Matcher } from './matching/matcher.js';
export type { Match, Reading, Situation } from './matching/reading.js';
export { detectLocale } from './text/locale.js';

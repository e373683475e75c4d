export { ReaderFailure, type ReaderProblem } from './failure.js';
export { READER_LIMITS, type ReaderLimits } from './limits.js';
export { askReader, type ReaderOptions, runReader } from './run-reader.js';
export { fromTexts, toTexts } from './texts.js';

export * from './http/problem.js';
export * from './http/readiness.js';
export * from './log.js';
export * from './repeat.js';
export * from './run-app.js';
export * from './settings/index.js';
export * from './tokens.js';
export * from './http/bytes.js';

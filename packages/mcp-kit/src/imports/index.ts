export * from './definition.js';
export type { Change, ImportRun } from './import-run.js';
export { sendSheet } from './sheets.js';

export * from './catalog.js';
export * from './fold-text.js';
export * from './format.js';
export * from './outcome-names.js';
export * from './role-names.js';
export type * from './values.js';

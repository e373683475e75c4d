export * from './catalog.js';
export * from './format.js';

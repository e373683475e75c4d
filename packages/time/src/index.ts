export { Temporal } from 'temporal-polyfill';
export * from './calendar.js';
export * from './clock.js';
export * from './memoize.js';
export * from './units.js';

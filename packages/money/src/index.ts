export * from './amounts.js';
export * from './exchange.js';

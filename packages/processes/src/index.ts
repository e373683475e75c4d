export * from './child.js';
export * from './lifecycle.js';
export * from './ports.js';

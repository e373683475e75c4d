export * from './child.js';
export * from './lifecycle.js';
export * from './ports.js';
export * from './system-env.js';

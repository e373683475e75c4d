export * from './offices.js';
export * from './people.js';
export * from './random.js';

export * from './database.js';
export * from './migrate.js';
export { isDatabaseUnavailable } from './pool.js';
export * from './sql.js';

export * from './database.js';
export * from './migrate.js';
export { isDatabaseUnavailable, isDiskFull, NoConnection } from './pool.js';
export * from './sql.js';

export { ArchiveReader } from './archive.js';
export * from './back-up.js';
export type { Manifest } from './manifest.js';
export * from './restore.js';

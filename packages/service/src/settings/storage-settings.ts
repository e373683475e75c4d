import { statSync } from 'node:fs';
import { MEGABYTE } from '@atrium/contracts';
import { z } from 'zod';
import { readSettings, setting, wholeNumber } from './read-settings.js';

const megabytes = wholeNumber(1, 100_000_000);
const folder = setting('a folder that exists', (path) => (statSync(path).isDirectory() ? path : undefined));

const variables = z.object({
  ATRIUM_QUOTA_DAY_MB: megabytes.default(750),
  ATRIUM_QUOTA_YEAR_MB: megabytes.default(4096),
  ATRIUM_QUOTA_IMPORTS_MB: megabytes.default(2048),
  ATRIUM_DISK_PATH: folder.optional(),
  ATRIUM_DISK_RESERVE_MB: megabytes.optional(),
});

/** How much one person may store, and how full the disk may get. In bytes. */
export class StorageSettings {
  /** Of uploads. */
  readonly day: number;
  /** Of the uploads that records keep. */
  readonly year: number;
  /** Of imports, in a day. */
  readonly imports: number;
  /** A folder on the database's disk, if this app can see one. */
  readonly diskPath: string | undefined;
  readonly diskReserve: number | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(variables, env);
    this.day = given.ATRIUM_QUOTA_DAY_MB * MEGABYTE;
    this.year = given.ATRIUM_QUOTA_YEAR_MB * MEGABYTE;
    this.imports = given.ATRIUM_QUOTA_IMPORTS_MB * MEGABYTE;
    this.diskPath = given.ATRIUM_DISK_PATH;
    this.diskReserve = given.ATRIUM_DISK_RESERVE_MB && given.ATRIUM_DISK_RESERVE_MB * MEGABYTE;
  }
}

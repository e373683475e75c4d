import { statfs } from 'node:fs/promises';
import type { StorageSettings } from './settings/index.js';

/** In bytes. */
export interface DiskSpace {
  free: number;
  /** What uploads must leave free, so that all other work can go on. */
  reserve: number;
}

const USUAL_RESERVE = 2 ** 30;
/** Of a disk that is too small for the usual one. */
const LARGEST_SHARE = 0.2;

/** Undefined if the app cannot see the database's disk. */
export async function diskSpace({ diskPath, diskReserve }: StorageSettings): Promise<DiskSpace | undefined> {
  if (!diskPath) return undefined;
  const { bavail, blocks, bsize } = await statfs(diskPath);
  return {
    free: bavail * bsize,
    reserve: diskReserve ?? Math.min(USUAL_RESERVE, Math.round(blocks * bsize * LARGEST_SHARE)),
  };
}

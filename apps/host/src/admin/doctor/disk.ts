import { diskSpace, type StorageSettings } from '@atrium/service';
import { causeOf } from '../../platform/cause.js';
import type { Finding, Verdict } from './finding.js';

const inMegabytes = (bytes: number): string => `${Math.floor(bytes / 2 ** 20).toLocaleString('en')} MB`;

async function verdictOn(settings: StorageSettings): Promise<Verdict> {
  const space = await diskSpace(settings);
  if (!space) return { state: 'note', detail: "not watched; watch the database's disk where it runs" };
  const detail = `${inMegabytes(space.free)} free at ${settings.diskPath}`;
  if (space.free >= space.reserve) return { state: 'ok', detail };
  return {
    state: 'FAILED',
    detail: `nearly full, with ${detail}; uploads are refused below ${inMegabytes(space.reserve)}, so free some space.`,
  };
}

export async function checkDisk(settings: StorageSettings): Promise<Finding[]> {
  const verdict = await verdictOn(settings).catch((error: unknown) => ({
    state: 'FAILED' as const,
    detail: `${settings.diskPath} cannot be read (${causeOf(error)}); check ATRIUM_DISK_PATH.`,
  }));
  return [{ subject: 'Disk', ...verdict }];
}

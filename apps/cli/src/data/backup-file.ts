import { createReadStream, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { ArchiveReader, type Manifest } from '@atrium/database/backup';
import { CommandError } from '../exit.js';
import { type Decryption, decrypted } from './encryption.js';

export const STANDARD_STREAM = '-';

function open(file: string): Readable {
  if (file === STANDARD_STREAM) return process.stdin;
  try {
    return createReadStream(file, { fd: openSync(file, 'r') });
  } catch (error) {
    throw new CommandError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function openBackup(file: string, decryption: Decryption): Promise<ArchiveReader> {
  return new ArchiveReader(await decrypted(open(file), decryption));
}

export async function checkBackup(file: string, decryption: Decryption): Promise<Manifest> {
  const archive = await openBackup(file, decryption);
  const manifest = await archive.manifest();
  for (const _ of manifest.databases.flatMap(({ tables }) => tables)) await archive.skipPart();
  await archive.verify();
  return manifest;
}

export function describeBackup(databases: Manifest['databases']): string {
  return `${databases.map(({ app }) => app).join(', ')} as of ${databases[0]?.takenAt}`;
}

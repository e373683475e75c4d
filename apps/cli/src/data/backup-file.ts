import { createReadStream, openSync } from 'node:fs';
import { ArchiveReader, type Manifest } from '@atrium/database/backup';
import { CommandError } from '../exit.js';

export const STANDARD_STREAM = '-';

export function openBackup(file: string): ArchiveReader {
  if (file === STANDARD_STREAM) return new ArchiveReader(process.stdin);
  try {
    return new ArchiveReader(createReadStream(file, { fd: openSync(file, 'r') }));
  } catch (error) {
    throw new CommandError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function checkBackup(file: string): Promise<Manifest> {
  const archive = openBackup(file);
  const manifest = await archive.manifest();
  for (const _ of manifest.databases.flatMap(({ tables }) => tables)) await archive.skipPart();
  await archive.verify();
  return manifest;
}

export function describeBackup(databases: Manifest['databases']): string {
  return `${databases.map(({ app }) => app).join(', ')} as of ${databases[0]?.takenAt}`;
}

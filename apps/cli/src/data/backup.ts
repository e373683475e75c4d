import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { backUp, type Manifest } from '@atrium/database/backup';
import { HOST } from '@atrium/service/settings';
import { CommandError, EXIT } from '../exit.js';
import { lockOrJoin, withPostgres } from '../stack/with-postgres.js';
import { describeBackup, STANDARD_STREAM } from './backup-file.js';
import { chosenApps, existingFolder, migrationsOf, onlyOne, outsideDatabase } from './places.js';

async function backUpTo(output: Writable, named: string | undefined): Promise<Manifest> {
  const url = outsideDatabase();
  if (url) {
    const app = onlyOne(chosenApps(named));
    return backUp([{ app, url, sets: await migrationsOf(app) }], {}, output);
  }

  const folder = existingFolder();
  const running = await lockOrJoin(folder);
  // The host goes first, so that each receipt in the backup has its record there too.
  const apps = chosenApps(named, folder.apps()).toSorted((a, b) => Number(b === HOST) - Number(a === HOST));
  const demoStart = folder.demoStart();
  // The secrets that the host stores open only with its key.
  const { signingKey, publicKey } = apps.includes(HOST) ? folder.secrets([]).of(HOST) : {};
  const notes = {
    ...(demoStart && { demoStart }),
    ...(signingKey && publicKey && { signingKey, publicKey }),
  };
  return withPostgres(folder, running, apps, (sources) => backUp(sources, notes, output));
}

/** Under another name until it is whole, so that a backup which fails never looks like one. */
async function backUpToFile(file: string, app: string | undefined): Promise<Manifest> {
  if (existsSync(file)) throw new CommandError(`${file} exists already; choose another name.`, EXIT.usage);
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    const fd = openSync(draft, 'wx', 0o600);
    const manifest = await backUpTo(createWriteStream(draft, { fd, flush: true }), app);
    renameSync(draft, file);
    return manifest;
  } catch (error) {
    const { code, path, syscall } = error as NodeJS.ErrnoException;
    throw path === draft || syscall === 'write'
      ? new CommandError(`${file} cannot be written (${code}).`)
      : error;
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

export async function backup(file: string, { app }: { app?: string }): Promise<void> {
  if (file === STANDARD_STREAM && process.stdout.isTTY)
    throw new CommandError('A terminal would garble the backup; redirect it, or name a file.', EXIT.usage);
  const manifest = await (file === STANDARD_STREAM ? backUpTo(process.stdout, app) : backUpToFile(file, app));
  console.error(`Backed up ${describeBackup(manifest.databases)}. It is not encrypted, so keep it private.`);
}

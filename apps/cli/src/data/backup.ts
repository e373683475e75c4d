import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { backUp, type Manifest } from '@atrium/database/backup';
import { HOST } from '@atrium/service/settings';
import { serverApps } from '../apps.js';
import { CommandError, EXIT } from '../exit.js';
import { lockOrJoin, withPostgres } from '../stack/with-postgres.js';
import { describeBackup, STANDARD_STREAM } from './backup-file.js';
import { encrypterFor, type EncryptionOptions, writeEncrypted } from './encryption.js';
import { chosenApps, existingFolder, migrationsOf, onlyOne, outsideDatabase } from './places.js';
import { sealingKeysOf } from './sealing-keys.js';

export interface BackupOptions extends EncryptionOptions {
  app?: string;
}

type Write = (output: Writable) => Promise<Manifest>;

/** The host's stored secrets are of no use without these, so only an encrypted backup takes them along. */
function secretNotes(
  apps: string[],
  signingKey: string | undefined,
  isEncrypted: boolean,
): Manifest['notes'] {
  return isEncrypted && signingKey && apps.includes(HOST) ? { sealingKeys: sealingKeysOf(signingKey) } : {};
}

async function backUpTo(
  output: Writable,
  named: string | undefined,
  isEncrypted: boolean,
): Promise<Manifest> {
  const url = outsideDatabase();
  if (url) {
    const app = onlyOne(chosenApps(named));
    const notes = secretNotes([app], process.env.ATRIUM_SIGNING_KEY?.trim(), isEncrypted);
    return backUp([{ app, url, sets: await migrationsOf(app) }], notes, output);
  }

  const folder = existingFolder();
  const running = await lockOrJoin(folder);
  // The host goes first, so that each receipt in the backup has its record there too.
  const apps = chosenApps(named, folder.apps()).toSorted((a, b) => Number(b === HOST) - Number(a === HOST));
  const demoStart = folder.demoStart();
  const { signingKey, retiredKey } = folder.secrets([]).of(HOST);
  const notes = {
    ...(demoStart && { demoStart }),
    ...secretNotes(apps, [signingKey, retiredKey].filter(Boolean).join(), isEncrypted),
  };
  return withPostgres(folder, running, apps, async (databases) => {
    // A department whose code has been removed still has its data here.
    const sources = databases.map(async (each) =>
      serverApps().includes(each.app) ? { ...each, sets: await migrationsOf(each.app) } : each,
    );
    return backUp(await Promise.all(sources), notes, output);
  });
}

/** Under another name until it is whole, so that a backup which fails never looks like one. */
async function backUpToFile(file: string, write: Write): Promise<Manifest> {
  if (existsSync(file)) throw new CommandError(`${file} exists already; choose another name.`, EXIT.usage);
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    const fd = openSync(draft, 'wx', 0o600);
    const manifest = await write(createWriteStream(draft, { fd, flush: true }));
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

export async function backup(file: string, { app, ...options }: BackupOptions): Promise<void> {
  if (file === STANDARD_STREAM && process.stdout.isTTY)
    throw new CommandError('A terminal would garble the backup; redirect it, or name a file.', EXIT.usage);
  const encrypter = encrypterFor(options);
  const write: Write = (output) =>
    encrypter
      ? writeEncrypted(encrypter, output, (plain) => backUpTo(plain, app, true))
      : backUpTo(output, app, false);
  const manifest = await (file === STANDARD_STREAM ? write(process.stdout) : backUpToFile(file, write));
  const care = encrypter
    ? 'It is encrypted, and nothing restores it without its key.'
    : 'It is not encrypted, so keep it private, or use --recipient or --passphrase-file.';
  console.error(`Backed up ${describeBackup(manifest.databases)}. ${care}`);
}

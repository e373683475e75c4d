import { statSync } from 'node:fs';
import { type Manifest, restore } from '@atrium/database/backup';
import { CommandError } from '../exit.js';
import { DataFolder } from '../stack/data-folder.js';
import { StackSettings } from '../stack/stack-settings.js';
import { lockOrJoin, withPostgres } from '../stack/with-postgres.js';
import { checkBackup, describeBackup, openBackup } from './backup-file.js';
import { type DecryptionOptions, readDecryption } from './encryption.js';
import { chosenApps, migrationsOf, onlyOne, outsideDatabase } from './places.js';
import { sealingKeysOf } from './sealing-keys.js';

export interface RestoreOptions extends DecryptionOptions {
  app?: string;
  replace?: boolean;
  check?: boolean;
}

type RestoreInto = (databases: { app: string; url: string }[]) => Promise<string[]>;

async function restoreEmbedded(
  apps: string[],
  notes: Manifest['notes'],
  into: RestoreInto,
): Promise<string[]> {
  const { demoStart } = notes;
  const kind = demoStart ? 'demo' : 'company';
  const folder = new DataFolder(new StackSettings(kind).dataDir);
  // The demo lets anyone sign in as anyone.
  if ((folder.kind() ?? kind) !== kind)
    throw new CommandError(`The backup is of a ${kind}, but ${folder.path} holds a ${folder.kind()}.`);
  if (await lockOrJoin(folder)) throw new CommandError(`Atrium is running on ${folder.path}; stop it first.`);

  folder.claim(kind, demoStart ? new Date(demoStart) : new Date());
  return withPostgres(folder, undefined, apps, into);
}

export async function restoreCommand(file: string, options: RestoreOptions): Promise<void> {
  const decryption = readDecryption(options);
  if (options.check)
    return console.log(
      `The backup is whole, and holds ${describeBackup((await checkBackup(file, decryption)).databases)}.`,
    );
  // A pipe can be read only once. Damage in it is found before anything is committed.
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) await checkBackup(file, decryption);

  const archive = await openBackup(file, decryption);
  const manifest = await archive.manifest();
  const chosen = manifest.databases.filter(({ app }) => app === (options.app ?? app));
  if (chosen.length === 0)
    throw new CommandError(
      `The backup has no ${options.app}; it holds ${describeBackup(manifest.databases)}.`,
    );
  const apps = chosen.flatMap(({ app }) => chosenApps(app));

  // A backup of 0.1.0 has the host's signing key. It opens the stored secrets once more, and never signs again.
  const { signingKey, sealingKeys = signingKey ? sealingKeysOf(signingKey) : '' } = manifest.notes;
  const settings = { sealing_keys: sealingKeys };
  const into: RestoreInto = async (databases) => {
    const targets = databases.map(async (each) => ({
      ...each,
      settings,
      sets: await migrationsOf(each.app),
    }));
    return restore(archive, manifest, await Promise.all(targets), options.replace ?? false);
  };
  const url = outsideDatabase();
  if (url && manifest.notes.demoStart)
    throw new CommandError('The backup is of a demo, which only a data folder can hold.');
  const advice = await (url
    ? into([{ app: onlyOne(apps), url }])
    : restoreEmbedded(apps, manifest.notes, into));
  console.log([`Restored ${describeBackup(chosen)}.`, ...advice].join('\n'));
}

import { statSync } from 'node:fs';
import { type Manifest, restore } from '@atrium/database/backup';
import { HOST } from '@atrium/service/settings';
import { CommandError } from '../exit.js';
import { DataFolder } from '../stack/data-folder.js';
import { StackSettings } from '../stack/stack-settings.js';
import { lockOrJoin, withPostgres } from '../stack/with-postgres.js';
import { checkBackup, describeBackup, openBackup } from './backup-file.js';
import { chosenApps, migrationsOf, onlyOne, outsideDatabase } from './places.js';

export interface RestoreOptions {
  app?: string;
  replace?: boolean;
  check?: boolean;
}

type RestoreInto = (databases: { app: string; url: string }[]) => Promise<void>;

async function restoreEmbedded(apps: string[], notes: Manifest['notes'], into: RestoreInto): Promise<void> {
  const { demoStart, signingKey, publicKey } = notes;
  const kind = demoStart ? 'demo' : 'company';
  const folder = new DataFolder(new StackSettings(kind).dataDir);
  // The demo lets anyone sign in as anyone.
  if ((folder.kind() ?? kind) !== kind)
    throw new CommandError(`The backup is of a ${kind}, but ${folder.path} holds a ${folder.kind()}.`);
  if (await lockOrJoin(folder)) throw new CommandError(`Atrium is running on ${folder.path}; stop it first.`);

  folder.claim(kind, demoStart ? new Date(demoStart) : new Date());
  await withPostgres(folder, undefined, apps, into);
  if (apps.includes(HOST) && signingKey && publicKey) folder.setKeys(HOST, { signingKey, publicKey });
}

export async function restoreCommand(file: string, options: RestoreOptions): Promise<void> {
  if (options.check)
    return console.log(
      `The backup is whole, and holds ${describeBackup((await checkBackup(file)).databases)}.`,
    );
  // A pipe can be read only once. Damage in it is found before anything is committed.
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) await checkBackup(file);

  const archive = openBackup(file);
  const manifest = await archive.manifest();
  const chosen = manifest.databases.filter(({ app }) => app === (options.app ?? app));
  if (chosen.length === 0)
    throw new CommandError(
      `The backup has no ${options.app}; it holds ${describeBackup(manifest.databases)}.`,
    );
  const apps = chosen.flatMap(({ app }) => chosenApps(app));

  const into: RestoreInto = async (databases) => {
    const targets = databases.map(async (each) => ({ ...each, sets: await migrationsOf(each.app) }));
    await restore(archive, manifest, await Promise.all(targets), options.replace ?? false);
  };
  const url = outsideDatabase();
  if (url && manifest.notes.demoStart)
    throw new CommandError('The backup is of a demo, which only a data folder can hold.');
  await (url ? into([{ app: onlyOne(apps), url }]) : restoreEmbedded(apps, manifest.notes, into));
  console.log(`Restored ${describeBackup(chosen)}.`);
}

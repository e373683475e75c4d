import { migrate } from '@atrium/database';
import { lockOrJoin, withPostgres } from '../stack/with-postgres.js';
import { chosenApps, existingFolder, migrationsOf, onlyOne, outsideDatabase } from './places.js';

async function migrateAll(databases: { app: string; url: string }[]): Promise<void> {
  for (const { app, url } of databases) {
    const applied = await migrate(url, await migrationsOf(app));
    console.log(applied.length > 0 ? `${app}: applied ${applied.join(', ')}.` : `${app} is up to date.`);
  }
}

export async function migrateCommand(app: string | undefined): Promise<void> {
  const apps = chosenApps(app);
  const url = outsideDatabase();
  if (url) return migrateAll([{ app: onlyOne(apps), url }]);
  const folder = existingFolder();
  await withPostgres(folder, await lockOrJoin(folder), apps, migrateAll);
}

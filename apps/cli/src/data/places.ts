import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LIST_MIGRATIONS, type MigrationSet } from '@atrium/database';
import { StartError, systemEnv } from '@atrium/processes';
import { databaseUrl, readSettings } from '@atrium/service/settings';
import { z } from 'zod';
import { builtScript, serverApps } from '../apps.js';
import { CommandError, EXIT } from '../exit.js';
import { DataFolder } from '../stack/data-folder.js';
import { StackSettings } from '../stack/stack-settings.js';

const setsSchema = z.array(
  z.object({ schema: z.string(), folder: z.string().transform((url) => new URL(url)) }),
);

/** Undefined where the command is meant for the embedded stack. */
export function outsideDatabase(): string | undefined {
  return readSettings(z.object({ ATRIUM_DATABASE_URL: databaseUrl.optional() })).ATRIUM_DATABASE_URL;
}

export function existingFolder(): DataFolder {
  const folder = new DataFolder(new StackSettings('company').dataDir);
  if (folder.kind()) return folder;
  throw new StartError(`${folder.path} holds no Atrium; set ATRIUM_DATA_DIR or ATRIUM_DATABASE_URL.`);
}

/** The one that is named, or else all. */
export function chosenApps(app: string | undefined, choices: string[] = serverApps()): string[] {
  if (app === undefined) return choices;
  if (choices.includes(app)) return [app];
  throw new CommandError(`There is no app "${app}" here; choose one of ${choices.join(', ')}.`, EXIT.usage);
}

/** An outside database is one app's. */
export function onlyOne(apps: string[]): string {
  const [app] = apps;
  if (app && apps.length === 1) return app;
  throw new CommandError(
    `Name the app whose database ATRIUM_DATABASE_URL is: one of ${apps.join(', ')}.`,
    EXIT.usage,
  );
}

/** Only the app knows which packages keep tables in its database. */
export async function migrationsOf(app: string): Promise<MigrationSet[]> {
  const { stdout } = await promisify(execFile)(process.execPath, [builtScript(app), LIST_MIGRATIONS], {
    env: systemEnv(),
  });
  return setsSchema.parse(JSON.parse(stdout.trim().split('\n').at(-1) ?? ''));
}

import { ensureDatabase, postgresProcess, superuserUrl } from '@atrium/local-postgres';
import { Child, freePort, StartError } from '@atrium/processes';
import { holdsWithin } from '../waiting.js';
import type { DataFolder, Running } from './data-folder.js';

/** For a stack that is still starting, or another command that has the folder. */
const BUSY_FOLDER_MS = 30_000;

/** Takes the folder's lock, or else finds the stack that has it. */
export async function lockOrJoin(folder: DataFolder): Promise<Running | undefined> {
  if (!(await holdsWithin(BUSY_FOLDER_MS, () => folder.tryLock() || folder.running() !== undefined))) {
    throw new StartError(`Another Atrium is busy with ${folder.path}; try again in a moment.`);
  }
  return folder.isLocked ? undefined : folder.running();
}

/** Lends `work` the addresses of these apps' databases, starting the embedded PostgreSQL for it unless a stack has. */
export async function withPostgres<Result>(
  folder: DataFolder,
  running: Running | undefined,
  apps: string[],
  work: (databases: { app: string; url: string }[]) => Promise<Result>,
): Promise<Result> {
  const secrets = folder.secrets(apps);
  const options = folder.postgresOptions(running?.postgresPort ?? (await freePort()), secrets);
  const postgres = running ? undefined : new Child(postgresProcess(options, folder.logFile('postgres')));
  try {
    await postgres?.ready;
    const databases = [];
    for (const app of apps)
      databases.push({
        app,
        url: await ensureDatabase(superuserUrl(options), app, secrets.of(app).password),
      });
    return await work(databases);
  } finally {
    await postgres?.stop();
  }
}

import { GRANTED_ROLES } from '@atrium/contracts';
import { ensureDatabase, postgresProcess, superuserUrl } from '@atrium/local-postgres';
import { Child, freePort, StartError } from '@atrium/processes';
import { HOST } from '@atrium/service/settings';
import { z } from 'zod';
import { builtScript, runInForeground } from './apps.js';
import { CommandError, EXIT } from './exit.js';
import { DataFolder } from './stack/data-folder.js';
import { StackSettings } from './stack/stack-settings.js';
import { holdsWithin } from './waiting.js';

export interface InviteOptions {
  role?: string[];
  token?: boolean;
}

/** For a stack that is still starting, or another invitation that has the folder. */
const BUSY_FOLDER_MS = 30_000;

function hostArguments(email: string, { role = [], token }: InviteOptions): string[] {
  if (!z.email({ pattern: z.regexes.unicodeEmail }).max(254).safeParse(email).success) {
    throw new CommandError(`"${email}" is not an email address.`, EXIT.usage);
  }
  const roles = role.flatMap((list) => list.toLowerCase().split(','));
  const unknown = roles.find((name) => !GRANTED_ROLES.some((granted) => granted === name));
  if (unknown !== undefined) {
    const choices = GRANTED_ROLES.join(', ');
    throw new CommandError(`The role "${unknown}" cannot be granted; choose from ${choices}.`, EXIT.usage);
  }
  return [...roles.map((name) => `--role=${name}`), ...(token ? ['--token'] : []), '--', email];
}

/** Lends `work` the host's settings, starting the embedded PostgreSQL for it unless a stack has. */
async function withEmbeddedHost(work: (env: NodeJS.ProcessEnv) => Promise<void>): Promise<void> {
  const settings = new StackSettings('company');
  const folder = new DataFolder(settings.dataDir);
  if (!(await holdsWithin(BUSY_FOLDER_MS, () => folder.tryLock() || folder.running() !== undefined))) {
    throw new StartError(`Another Atrium is busy with ${folder.path}; try again in a moment.`);
  }

  const running = folder.isLocked ? undefined : folder.running();
  if (!folder.kind()) console.error(`Setting up a new company in ${folder.path}.`);
  if (!running) folder.claim(folder.kind() ?? 'company', new Date());
  const secrets = folder.secrets([HOST]);
  const options = folder.postgresOptions(running?.postgresPort ?? (await freePort()), secrets);
  const postgres = running ? undefined : new Child(postgresProcess(options, folder.logFile('postgres')));
  try {
    await postgres?.ready;
    await work({
      ATRIUM_DATABASE_URL: await ensureDatabase(superuserUrl(options), HOST, secrets.of(HOST).password),
      ATRIUM_PUBLIC_URL: settings.givenPublicUrl ?? running?.publicUrl ?? settings.publicUrl,
    });
  } finally {
    await postgres?.stop();
  }
}

export async function invite(email: string, options: InviteOptions): Promise<void> {
  const args = hostArguments(email.trim(), options);
  const script = builtScript(HOST, 'invite');
  const run = async (env: NodeJS.ProcessEnv): Promise<void> => {
    process.exitCode = await runInForeground(script, args, { ...process.env, ...env });
  };
  const isServed = Boolean(process.env.ATRIUM_DATABASE_URL?.trim());
  await (isServed ? run({}) : withEmbeddedHost(run));
}

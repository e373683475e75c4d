import { GRANTED_ROLES } from '@atrium/contracts';
import { HOST } from '@atrium/service/settings';
import { z } from 'zod';
import { builtScript, runInForeground } from './apps.js';
import { CommandError, EXIT } from './exit.js';
import { DataFolder } from './stack/data-folder.js';
import { StackSettings } from './stack/stack-settings.js';
import { lockOrJoin, withPostgres } from './stack/with-postgres.js';

export interface InviteOptions {
  role?: string[];
  token?: boolean;
}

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

/** Lends `work` the host's settings. */
async function withEmbeddedHost(work: (env: NodeJS.ProcessEnv) => Promise<void>): Promise<void> {
  const settings = new StackSettings('company');
  const folder = new DataFolder(settings.dataDir);
  const running = await lockOrJoin(folder);
  if (!folder.kind()) console.error(`Setting up a new company in ${folder.path}.`);
  if (!running) folder.claim(folder.kind() ?? 'company', new Date());
  await withPostgres(folder, running, [HOST], ([host]) =>
    work({
      ATRIUM_DATABASE_URL: host?.url,
      ATRIUM_CLOCK_OFFSET_MS: String(running?.clockOffsetMs ?? 0),
      ATRIUM_PUBLIC_URL: settings.givenPublicUrl ?? running?.publicUrl ?? settings.publicUrl,
    }),
  );
}

export async function invite(email: string, options: InviteOptions): Promise<void> {
  const args = hostArguments(email.trim(), options);
  const script = builtScript(HOST, 'invite');
  const run = async (env: NodeJS.ProcessEnv): Promise<void> => {
    process.exitCode = await runInForeground(script, args, { ...process.env, ...env });
  };
  const isServed = Boolean(process.env.ATRIUM_DATABASE_URL?.trim());
  await (isServed ? run({ ATRIUM_CLOCK_OFFSET_MS: '0' }) : withEmbeddedHost(run));
}

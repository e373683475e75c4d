import 'reflect-metadata';
import { parseArgs } from 'node:util';
import { Database, migrate } from '@atrium/database';
import { exitOnStartFailure } from '@atrium/processes';
import { databaseUrl, httpUrl, readSettings } from '@atrium/service/settings';
import { Clock } from '@atrium/time';
import { z } from 'zod';
import { type Db, hostMigrations, prisma } from './platform/db.js';
import { invitationLink } from './identity/credentials.js';
import { inviteByOperator } from './identity/invite-by-operator.js';

// `atrium invite` checks its arguments and then runs this, because only the host opens the host's database.
async function invite(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { role: { type: 'string', multiple: true, default: [] }, token: { type: 'boolean' } },
  });
  const settings = readSettings(
    z.object({
      ATRIUM_DATABASE_URL: databaseUrl,
      ATRIUM_PUBLIC_URL: httpUrl,
      ATRIUM_CLOCK_OFFSET_MS: z.coerce.number().default(0),
    }),
  );
  await migrate(settings.ATRIUM_DATABASE_URL, [hostMigrations]);

  const database = new Database<Db>(settings.ATRIUM_DATABASE_URL, prisma);
  try {
    const { account, issued } = await inviteByOperator(database, {
      email: positionals[0] ?? '',
      roles: values.role,
      purpose: values.token ? 'cli' : 'invitation',
      at: new Clock(settings.ATRIUM_CLOCK_OFFSET_MS).date(),
    });
    const roles = account.grantedRoles.join(', ') || 'none';
    // Only the link or token goes to standard output, so that a script can capture it.
    console.error(
      `${account.email} (granted roles: ${roles}) can sign in with this ${values.token ? 'token' : 'link, once'}:`,
    );
    console.log(values.token ? issued.secret : invitationLink(settings.ATRIUM_PUBLIC_URL, issued));
  } finally {
    await database.close();
  }
}

invite().catch(exitOnStartFailure);

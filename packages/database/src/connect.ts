import { StartError } from '@atrium/processes';
import pg from 'pg';

/** One connection, for an operator's work. Ending it rolls back whatever it has not committed. */
export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on('error', () => undefined);
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartError(
      `The database at ${new URL(url).host} cannot be opened: ${error.message || error.code}.`,
    );
  });
  return client;
}

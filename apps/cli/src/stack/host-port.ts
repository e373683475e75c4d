import { createServer } from 'node:net';
import { LOOPBACK, StartError } from '@atrium/processes';
import { holdsWithin } from '../waiting.js';
import type { StackSettings } from './stack-settings.js';

/** The code of the error that listening would meet, if any. */
function listenError(host: string, port: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

export async function requireFreePort({ bind, port }: StackSettings, patienceMs: number): Promise<void> {
  // A browser would take "localhost" to whatever has the port on IPv6.
  const addresses = bind === LOOPBACK ? [bind, '::1'] : [bind];
  for (const address of addresses) {
    if (!(await holdsWithin(patienceMs, async () => (await listenError(address, port)) !== 'EADDRINUSE'))) {
      throw new StartError(
        `Port ${port} is already in use; stop what uses it, or set ATRIUM_PORT to another.`,
      );
    }
  }
  const code = await listenError(bind, port);
  if (code === 'EACCES')
    throw new StartError(`This user may not use port ${port}; set ATRIUM_PORT to another.`);
  if (code) throw new StartError(`ATRIUM_BIND must be an address of this machine (${code}).`);
}

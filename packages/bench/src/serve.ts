import { createServer, type ServerResponse, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { announceReady, LOOPBACK, stopOnRequest } from '@atrium/processes';

/** For the scripts that `Rig.server` runs. */
export function serve(
  handle: (body: unknown, response: ServerResponse, request: IncomingMessage) => Promise<unknown>,
): void {
  stopOnRequest(async () => undefined);
  createServer((request, response) => {
    json(request)
      .then((body) => handle(body, response, request))
      .catch(() => response.destroy());
  }).listen(Number(process.env.PORT), LOOPBACK, announceReady);
}

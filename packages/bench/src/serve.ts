import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { announceReady, LOOPBACK, stopOnRequest } from '@atrium/processes';

/** For the scripts that `Rig.server` runs. */
export function listen(listener: RequestListener): void {
  stopOnRequest(async () => undefined);
  createServer(listener).listen(Number(process.env.PORT), LOOPBACK, announceReady);
}

/** The same, with each request's JSON read. */
export function serve(
  handle: (body: unknown, response: ServerResponse, request: IncomingMessage) => Promise<unknown>,
): void {
  listen((request, response) => {
    json(request)
      .then((body) => handle(body, response, request))
      .catch(() => response.destroy());
  });
}

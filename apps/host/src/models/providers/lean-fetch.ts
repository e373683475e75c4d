import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';

/**
 * `fetch` for a provider's client, without the costly parts of the standard that only a browser needs. Whatever is
 * out of the ordinary, such as a redirect, is left to the real one.
 */
export async function leanFetch(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { method, body, signal } = init;
  if (input instanceof Request || typeof body !== 'string') return fetch(input, init);
  signal?.throwIfAborted();

  const url = new URL(input);
  const headers = { ...Object.fromEntries(new Headers(init.headers)), 'accept-encoding': 'identity' };
  const outgoing = (url.protocol === 'https:' ? https : http)(url, { method, headers });
  let incoming: IncomingMessage | undefined;
  // Clients also abort once they have read all that they want, which must not cost the connection.
  const stop = (reason: unknown): void => {
    if (!incoming?.complete) (incoming ?? outgoing).destroy(reason as Error);
  };
  const onAbort = (): void => stop(signal?.reason);
  signal?.addEventListener('abort', onAbort, { once: true });
  // Node keeps a signal from `AbortSignal.any` for as long as it has a listener, and with it the whole request.
  outgoing.once('close', () => signal?.removeEventListener('abort', onAbort));
  incoming = await new Promise<IncomingMessage>((resolve, reject) =>
    outgoing.on('error', reject).on('response', resolve).end(body),
  );

  const { statusCode: status = 0, headersDistinct } = incoming;
  if (status === 204 || status === 205) {
    incoming.resume();
    return new Response(null, { status });
  }
  if (status >= 300 && status < 400) {
    incoming.resume();
    return fetch(input, init);
  }
  const pairs = Object.entries(headersDistinct).map(
    ([name, values = []]) => [name, values.join(', ')] as const,
  );
  return new Response(streamOf(incoming, stop), { status, headers: Object.fromEntries(pairs) });
}

function streamOf(incoming: IncomingMessage, stop: (reason: unknown) => void): ReadableStream<Uint8Array> {
  let isWanted = true;
  return new ReadableStream({
    start(stream) {
      incoming
        .on('data', (chunk: Buffer) => isWanted && stream.enqueue(chunk))
        .on('end', () => isWanted && stream.close())
        .on('error', (error) => stream.error(error));
    },
    cancel(reason) {
      isWanted = false;
      stop(reason);
    },
  });
}

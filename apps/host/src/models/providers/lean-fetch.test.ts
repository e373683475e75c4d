import { getEventListeners, once } from 'node:events';
import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { type LoopbackServer, serveOnLoopback } from '@atrium/testing';
import { leanFetch } from './lean-fetch.js';

let server: LoopbackServer;
let answer: RequestListener;

const post = (more: RequestInit = {}) =>
  leanFetch(`${server.url}/v1`, { method: 'POST', body: 'żółw', ...more });

beforeEach(async () => {
  server = await serveOnLoopback((request, response) => answer(request, response));
});
afterEach(() => server.close());

test('passes on the body and headers each way, and the status of a refusal', async () => {
  answer = (request, response) =>
    void text(request).then((body) =>
      response.writeHead(429, { 'retry-after': '3' }).end(`${request.headers.authorization} ${body}`),
    );
  const response = await post({ headers: new Headers({ authorization: 'key' }) });
  expect([response.status, response.headers.get('retry-after'), await response.text()]).toEqual([
    429,
    '3',
    'key żółw',
  ]);
});

test('follows a redirect', async () => {
  answer = ({ url }, response) =>
    url === '/v2' ? response.end('moved') : response.writeHead(307, { location: '/v2' }).end();
  expect(await (await post()).text()).toBe('moved');
});

test('does not ask again after an answer with no content', async () => {
  let asked = 0;
  answer = (_request, response) => response.writeHead(++asked === 1 ? 204 : 500).end();
  expect((await post()).status).toBe(204);
});

test('fails an answer that breaks off', async () => {
  answer = (_request, response) => response.write('half', () => response.destroy());
  await expect(post().then((response) => response.text())).rejects.toThrow('aborted');
});

test.each(['before', 'during'])(
  'an abort %s the answer fails the call and tells the server',
  async (when) => {
    const controller = new AbortController();
    const { promise: closed, resolve } = Promise.withResolvers();
    answer = (_request, response) => {
      resolve(once(response, 'close'));
      if (when === 'before') controller.abort(new Error('stopped'));
      else response.write('half');
    };
    const read = post({ signal: controller.signal }).then((response) => {
      controller.abort(new Error('stopped'));
      return response.text();
    });
    await expect(read).rejects.toThrow('stopped');
    await closed;
  },
);

test('leaves no listener on the signal, which would keep the request in memory', async () => {
  answer = (_request, response) => response.end('all');
  const { signal } = new AbortController();
  await (await post({ signal })).text();
  await new Promise(setImmediate);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('keeps the connection of a client that stops reading once all has come', async () => {
  const ports = new Set<unknown>();
  answer = ({ socket }, response) => {
    ports.add(socket.remotePort);
    response.end('all');
  };
  for (let call = 0; call < 3; call++) {
    const controller = new AbortController();
    const reader = (await post({ signal: controller.signal })).body.getReader();
    await reader.read();
    await reader.cancel();
    controller.abort();
    await new Promise(setImmediate);
  }
  expect(ports.size).toBe(1);
});

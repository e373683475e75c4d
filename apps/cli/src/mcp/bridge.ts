import { type Locale, problemSchema } from '@atrium/contracts';
import { jsonProblem } from '@atrium/service/json-limits';
import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isJSONRPCRequest,
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { CommandError } from '../exit.js';
import { HostConnection } from '../host-connection.js';
import { messages as common, terminalLocale } from '../messages.js';
import { endpointPath } from './endpoint.js';
import { messages } from './messages.js';

/** Turns the host's refusals into sentences. MCP's own errors are left to the transport. */
async function fetchOrExplain(
  address: string | URL,
  init: RequestInit | undefined,
  url: string,
  locale: Locale,
): Promise<Response> {
  const response = await fetch(address, init).catch(() => {
    throw new CommandError(messages.noAnswer({ url })(locale));
  });
  if (response.status === 401) throw new CommandError(common.badToken()(locale));
  if (init?.method !== 'POST' || !response.headers.get('content-type')?.includes('problem+json'))
    return response;
  throw new CommandError(problemSchema.parse(await response.json()).detail);
}

/** Relays MCP between stdio and the host, in whichever revision the client speaks. Nothing is sent twice. */
export async function bridge(department: string | undefined, email: string | undefined): Promise<void> {
  const locale = terminalLocale();
  const path = endpointPath(department, locale);
  const { url, token } = await HostConnection.open(email, locale);
  const client = new StdioServerTransport();
  const host = new StreamableHTTPClientTransport(new URL(url + path), {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
    fetch: (address, init) => fetchOrExplain(address, init, url, locale),
  });
  // Not through the transport, which closes with stdin while answers may still be due.
  const say = (message: JSONRPCMessage): void => void process.stdout.write(`${JSON.stringify(message)}\n`);

  // A stream of notifications would keep this process alive after its client has gone.
  const ended = new AbortController();
  process.stdin.once('end', () => ended.abort());

  host.onmessage = say;
  client.onerror = (error) => console.error(error.message);
  client.onmessage = (message) => {
    const fail = (code: number, reason: string): void => {
      console.error(reason);
      if (isJSONRPCRequest(message))
        say({ jsonrpc: '2.0', id: message.id, error: { code, message: reason } });
    };
    // The host would say the same, but such a message cannot always be written out again.
    const problem = jsonProblem(message);
    if (problem) return fail(INVALID_REQUEST, problem(locale));
    const isListening = 'method' in message && message.method === 'subscriptions/listen';
    host
      .send(message, { requestSignal: isListening ? ended.signal : undefined })
      .catch((error: Error) => fail(INTERNAL_ERROR, error.message));
  };
  await host.start();
  await client.start();
}

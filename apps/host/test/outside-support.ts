import { type ChildProcess, spawn } from 'node:child_process';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { freePort, LOOPBACK } from '@atrium/processes';
import { eventually, type LoopbackServer, serveOnLoopback } from '@atrium/testing';

export function referenceServer(name: 'everything' | 'filesystem'): string {
  return fileURLToPath(
    new URL(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, import.meta.url),
  );
}

export async function startEverything(transport: 'sse' | 'streamableHttp', given?: number) {
  const port = given ?? (await freePort());
  const child: ChildProcess = spawn(process.execPath, [referenceServer('everything'), transport], {
    env: { PORT: String(port) },
    stdio: 'ignore',
  });
  const origin = `http://${LOOPBACK}:${port}`;
  await eventually(async () => (await fetch(origin)).body?.cancel());
  return { child, port, url: `${origin}/${transport === 'sse' ? 'sse' : 'mcp'}` };
}

interface Received {
  headers: IncomingHttpHeaders;
  method: string;
  params: { name?: string; arguments?: object; _meta?: object };
}

export const READ_ONLY = { readOnlyHint: true };

/** A server written without an SDK, so that it can say what none would let it. */
export class OddServer {
  readonly received: Received[] = [];
  readonly streams = new Set<ServerResponse>();
  /** Whether a GET opens a stream of notifications. */
  hasStream = false;
  token: string | undefined;
  tools: unknown[] = [];
  resourceUris: string[] = [];
  /** By tool: its result, or a function that answers by itself. */
  results: Record<string, object | ((response: ServerResponse, id: number) => void)> = {};
  private server: LoopbackServer | undefined;

  get url(): string {
    return `${this.server?.url}/mcp`;
  }

  callsOf(name: string): Received[] {
    return this.received.filter(({ method, params }) => method === 'tools/call' && params.name === name);
  }

  pour(text: string): void {
    for (const stream of this.streams) stream.write(text);
  }

  notify(method: string): void {
    this.pour(`data: ${JSON.stringify({ jsonrpc: '2.0', method })}\n\n`);
  }

  async start(): Promise<void> {
    this.server = await serveOnLoopback((request, response) => void this.answer(request, response));
  }

  async stop(): Promise<void> {
    await this.server?.close();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (this.token && request.headers.authorization !== `Bearer ${this.token}`)
      return response.writeHead(401).end();
    if (request.method === 'GET' && this.hasStream) {
      this.streams.add(response.on('close', () => this.streams.delete(response)));
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    }
    if (request.method !== 'POST') return response.writeHead(405).end();
    const {
      id,
      method,
      params = {},
    } = (await json(request)) as { id?: number; method: string; params?: Received['params'] };
    this.received.push({ headers: request.headers, method, params });
    if (id === undefined) return response.writeHead(202).end();

    const result = {
      initialize: {
        protocolVersion: '2025-06-18',
        capabilities: { tools: {}, ...(this.resourceUris.length > 0 && { resources: {} }) },
        serverInfo: { name: 'odd', version: '1' },
      },
      'tools/list': { tools: this.tools },
      'resources/list': { resources: this.resourceUris.map((uri) => ({ uri, name: uri })) },
      'resources/templates/list': { resourceTemplates: [] },
      'resources/read': { contents: [{ uri: 'odd://any', text: 'from outside' }] },
      'tools/call': this.results[params.name ?? ''] ?? { content: [{ type: 'text', text: 'fine' }] },
    }[method];
    if (typeof result === 'function') return result(response, id);
    return response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
  }
}

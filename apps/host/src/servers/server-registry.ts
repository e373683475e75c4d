import { McpTools } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { AppSettings, HOST, Log, OVERLOADED, Readiness, TokenIssuer } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { causeOf, codeOf } from '../platform/cause.js';
import { DepartmentClient } from './department-client.js';
import { messages } from './messages.js';
import type { ServerClient } from './server-client.js';

const PROBE_TIMEOUT_MS = 2000;

/** The departments and the host's own tools, and which of them last failed to answer. */
@Injectable()
export class ServerRegistry {
  private readonly clients = new Map<string, ServerClient>();
  private readonly down = new Map<string, 'down' | 'busy'>();

  constructor(
    private readonly log: Log,
    settings: AppSettings,
    issuer: TokenIssuer,
    ownTools: McpTools,
    readiness: Readiness,
  ) {
    for (const { name, url } of settings.peers) {
      if (!url) continue;
      this.clients.set(name, new DepartmentClient(name, url, issuer));
      // Deployed on its own, the host serves with whichever departments are up.
      if (settings.embedded) readiness.require(name, () => isReady(url));
    }
    this.clients.set(HOST, ownTools);
  }

  /** The departments and the host, which are trusted with who asks. */
  names(): string[] {
    return [...this.clients.keys()];
  }

  departments(): string[] {
    return this.names().filter((server) => server !== HOST);
  }

  clientOf(server: string): ServerClient | undefined {
    return this.clients.get(server);
  }

  isDown(server: string): boolean {
    return this.down.has(server);
  }

  /** A sentence on why the server gave no answer. */
  outage(server: string): Message {
    return messages[this.down.get(server) ?? 'down']({ server });
  }

  /** Runs `work` and notes whether the server answered. Undefined if it did not, or there is no such server. */
  async callTracked<Result>(
    server: string,
    work: (client: ServerClient) => Promise<Result>,
  ): Promise<Result | undefined> {
    const client = this.clients.get(server);
    try {
      const result = client && (await work(client));
      if (this.down.delete(server)) this.log.info('server is back', { server });
      return result;
    } catch (error) {
      if (!this.down.has(server)) this.log.warn('server is down', { server, cause: causeOf(error) });
      this.down.set(server, codeOf(error) === OVERLOADED ? 'busy' : 'down');
      return undefined;
    }
  }
}

function isReady(mcpUrl: string): Promise<boolean> {
  return fetch(new URL('/readyz', mcpUrl), {
    method: 'HEAD',
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  }).then(
    (response) => response.ok,
    () => false,
  );
}

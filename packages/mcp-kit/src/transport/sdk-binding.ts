import type { Caller } from '@atrium/contracts';
import { type Log, markLongLived } from '@atrium/service';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, ProtocolError, Server } from '@modelcontextprotocol/server';
import type { FastifyReply } from 'fastify';
import { CAPABILITIES, METHODS, type Offer, serverInfo, toRpcError } from './offer.js';

interface Exchange {
  offer: Offer;
  caller: Caller;
}

/** Serves revision 2026-07-28 through the SDK, which checks its envelopes and headers and marks results private. */
export class SdkBinding {
  private readonly handler = createMcpHandler(
    ({ authInfo }) => this.serverFor(authInfo?.extra?.exchange as Exchange),
    { legacy: 'reject' },
  );
  private readonly handle = toNodeHandler(this.handler);

  constructor(private readonly log: Log) {}

  serve(exchange: Exchange, reply: FastifyReply): Promise<void> {
    const { raw, body } = reply.request;
    const auth = { token: '', clientId: '', scopes: [], extra: { exchange } };
    reply.hijack().raw.setHeader('cache-control', 'no-store');
    if (raw.headers['mcp-method'] === 'subscriptions/listen') markLongLived(reply.raw);
    return this.handle(Object.assign(raw, { auth }), reply.raw, body);
  }

  close(): Promise<void> {
    return this.handler.close();
  }

  private serverFor({ offer, caller }: Exchange): Server {
    const server = new Server(serverInfo(offer), { capabilities: CAPABILITIES });
    for (const name of Object.keys(METHODS) as (keyof typeof METHODS)[]) {
      server.setRequestHandler(name, async ({ params }) => {
        try {
          return (await METHODS[name](offer, caller, params)) as never;
        } catch (error) {
          const { code, message, data } = toRpcError(error, caller, this.log);
          throw new ProtocolError(code, message, data);
        }
      });
    }
    return server;
  }
}

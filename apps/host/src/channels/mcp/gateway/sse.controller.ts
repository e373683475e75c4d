import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { McpEndpoint } from '@atrium/mcp-kit';
import { markStanding, ProblemError, Public } from '@atrium/service';
import { type BeforeApplicationShutdown, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { GatewayAccess } from './gateway-access.js';

const PATHS = ['sse', 'sse/:department'];
const KEEP_ALIVE_MS = 25_000;
const MOST_STREAMS_EACH = 20;

interface Stream {
  subject: string;
  path: string;
  response: ServerResponse;
}

/**
 * The HTTP+SSE transport of revision 2024-11-05. A stream lives on one replica. It carries only the answers to
 * POSTs, and each of those is checked anew, so it outlives no token.
 */
@Controller()
@ApiExcludeController()
export class SseController implements BeforeApplicationShutdown {
  private readonly streams = new Map<string, Stream>();

  constructor(
    private readonly access: GatewayAccess,
    private readonly mcp: McpEndpoint,
  ) {}

  @Public()
  @Get(PATHS)
  async open(@Res() reply: FastifyReply): Promise<void> {
    const { caller, endpoint } = await this.access.admit(reply.request);
    const response = reply.hijack().raw;
    if (response.destroyed) return;
    markStanding(response);
    const own = [...this.streams].filter(([, { subject }]) => subject === caller.subject);
    for (const [oldest] of own.slice(0, 1 - MOST_STREAMS_EACH)) this.end(oldest);

    const id = randomUUID();
    this.streams.set(id, { subject: caller.subject, path: endpoint.path, response });
    const keepAlive = setInterval(() => this.write(id, ':\n\n'), KEEP_ALIVE_MS);
    response.on('close', () => {
      clearInterval(keepAlive);
      this.streams.delete(id);
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    this.write(id, `event: endpoint\ndata: ${endpoint.path}?session=${id}\n\n`);
  }

  @Public()
  @Post(PATHS)
  async post(@Query('session') id: string, @Res() reply: FastifyReply): Promise<void> {
    const { caller, endpoint } = await this.access.admit(reply.request);
    const stream = this.streams.get(id);
    if (stream?.subject !== caller.subject || stream.path !== endpoint.path)
      throw new ProblemError(
        404,
        'unknown_session',
        'Open a stream with GET, and POST to the address that it names.',
      );
    void reply.status(202).send();
    const answer = await this.mcp.answer(endpoint.offer, caller, reply.request.body);
    if (answer) this.write(id, `event: message\ndata: ${JSON.stringify(answer)}\n\n`);
  }

  beforeApplicationShutdown(): void {
    for (const id of this.streams.keys()) this.end(id);
  }

  private write(id: string, text: string): void {
    this.streams.get(id)?.response.write(text);
  }

  private end(id: string): void {
    this.streams.get(id)?.response.end();
    this.streams.delete(id);
  }
}

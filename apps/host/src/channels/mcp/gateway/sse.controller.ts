import { randomUUID } from 'node:crypto';
import { McpEndpoint } from '@atrium/mcp-kit';
import { markLongLived, ProblemError, Public } from '@atrium/service';
import { type BeforeApplicationShutdown, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { EventStream } from '../../../platform/http/event-stream.js';
import { GatewayAccess } from './gateway-access.js';

const PATHS = ['sse', 'sse/:department'];

const MOST_STREAMS_EACH = 20;

interface Stream {
  subject: string;
  path: string;
  events: EventStream;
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
    if (reply.hijack().raw.destroyed) return;
    markLongLived(reply.raw);
    const own = [...this.streams].filter(([, { subject }]) => subject === caller.subject);
    for (const [oldest] of own.slice(0, 1 - MOST_STREAMS_EACH)) this.end(oldest);

    const id = randomUUID();
    const events = new EventStream(reply);
    this.streams.set(id, { subject: caller.subject, path: endpoint.path, events });
    reply.raw.once('close', () => this.streams.delete(id));
    events.send('endpoint', `${endpoint.path}?session=${id}`);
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
    if (answer) stream.events.send('message', answer);
  }

  beforeApplicationShutdown(): void {
    for (const id of this.streams.keys()) this.end(id);
  }

  private end(id: string): void {
    this.streams.get(id)?.events.end();
    this.streams.delete(id);
  }
}

import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

export const EVENT_STREAM = 'text/event-stream';
/** Proxies drop a connection that is silent for long, as it is while a slow model thinks. */
const HEARTBEAT_MS = 15_000;

/** Takes a reply over, and sends its headers at once. */
export class EventStream {
  private readonly response: ServerResponse;
  private readonly heartbeat: NodeJS.Timeout;

  constructor(reply: FastifyReply) {
    this.response = reply.raw;
    void reply
      .headers({ 'content-type': `${EVENT_STREAM}; charset=utf-8`, 'x-accel-buffering': 'no' })
      .hijack();
    for (const [name, value] of Object.entries(reply.getHeaders()))
      if (value) this.response.setHeader(name, value);
    this.response.writeHead(200).flushHeaders();
    this.heartbeat = setInterval(() => this.response.write(':\n\n'), HEARTBEAT_MS);
    this.response.once('close', () => clearInterval(this.heartbeat));
  }

  /** An object is sent as JSON, and a string, which must be one line, as it is. */
  send(event: string, data: object | string): void {
    const line = typeof data === 'string' ? data : JSON.stringify(data);
    if (!this.response.writableEnded) this.response.write(`event: ${event}\ndata: ${line}\n\n`);
  }

  end(): void {
    clearInterval(this.heartbeat);
    this.response.end();
  }
}

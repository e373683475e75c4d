import type { Readable } from 'node:stream';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ProblemError } from './problem.js';

const BYTES = 'application/octet-stream';

function markAsBytes({ headers }: FastifyRequest, _reply: FastifyReply, done: () => void): void {
  headers['content-type'] = BYTES;
  done();
}

/** Leaves the body of these routes unread, whatever type it claims, so that a token is checked first. */
export function acceptBytes(app: NestFastifyApplication, route: string): void {
  const fastify = app.getHttpAdapter().getInstance();
  if (!fastify.hasContentTypeParser(BYTES))
    fastify.addContentTypeParser(BYTES, (_request, _body, done) => done(null));
  fastify.addHook('onRoute', (options) => {
    if (options.url === route) options.onRequest = [options.onRequest ?? [], markAsBytes].flat();
  });
}

/** A request, or a download. */
export interface ByteSource {
  headers: { 'content-length'?: string | undefined };
  raw: Readable;
}

/** Reads such a body, and stops as soon as it is known to pass the limit. */
export async function readBytes(request: ByteSource, limit: number, tooLarge: string): Promise<Buffer> {
  const refusal = new ProblemError(413, 'file_too_large', tooLarge, { members: { limit } });
  if (Number(request.headers['content-length']) > limit) throw refusal;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.raw.iterator({
    destroyOnReturn: false,
  }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > limit) throw refusal;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

import type { FastifyReply, FastifyRequest } from 'fastify';

/** Scripts often name a content type on a POST that has no body, which Fastify would refuse. */
export function allowEmptyBody({ headers }: FastifyRequest, _reply: FastifyReply, done: () => void): void {
  if (!headers['transfer-encoding'] && !Number(headers['content-length'])) delete headers['content-type'];
  done();
}

import type { Caller } from '@atrium/contracts';
import { Log, ProblemError } from '@atrium/service';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type RpcResponse, answer, invalidRequest, LARGEST_BATCH } from './json-rpc.js';
import type { Offer } from './offer.js';
import { TRY_LATER } from '../calls/call.js';
import type { SdkBinding } from './sdk-binding.js';

const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';

/** Revision 2026-07-28, or one that the SDK will refuse with the list of those that it speaks. */
function isAfter2025({ headers, body }: FastifyRequest): boolean {
  const version = headers['mcp-protocol-version'];
  if (version !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.includes(String(version))) return true;
  const message = body as { params?: { _meta?: Record<string, unknown> } } | null | undefined;
  return message?.params?._meta?.[VERSION_KEY] !== undefined;
}

/** Streamable HTTP without sessions, so that any replica can answer any request. */
@Injectable()
export class McpEndpoint implements BeforeApplicationShutdown {
  private sdk: Promise<SdkBinding> | undefined;

  constructor(private readonly log: Log) {}

  async serve(offer: Offer, caller: Caller, reply: FastifyReply): Promise<void> {
    const { request } = reply;
    if (request.method !== 'POST') {
      throw new ProblemError(405, 'method_not_allowed', 'This server keeps no sessions: use POST.', {
        headers: { allow: 'POST' },
      });
    }
    if (isAfter2025(request)) {
      this.sdk ??= import('./sdk-binding.js').then(({ SdkBinding }) => new SdkBinding(this.log));
      return (await this.sdk).serve({ offer, caller }, reply);
    }
    const answered = await this.answer(offer, caller, request.body);
    if (answered && 'error' in answered && answered.error.data === TRY_LATER)
      return void reply.status(503).header('retry-after', TRY_LATER.retryAfter).send(answered);
    const isInvalid = answered && 'id' in answered && answered.id === null;
    void reply.status(isInvalid ? 400 : answered ? 200 : 202).send(answered);
  }

  /** A message of the revisions up to 2025-11-25, or a batch, which 2025-03-26 allows. */
  async answer(
    offer: Offer,
    caller: Caller,
    body: unknown,
  ): Promise<RpcResponse | RpcResponse[] | undefined> {
    if (!Array.isArray(body)) return answer(offer, caller, body, this.log);
    if (body.length === 0 || body.length > LARGEST_BATCH)
      return invalidRequest(`A batch holds 1 to ${LARGEST_BATCH} messages.`);
    const all = await Promise.all(body.map((message) => answer(offer, caller, message, this.log)));
    const answers = all.filter((each) => each !== undefined);
    return answers.length > 0 ? answers : undefined;
  }

  /** A client that listens for notifications would keep the server from closing. */
  async beforeApplicationShutdown(): Promise<void> {
    await (await this.sdk)?.close();
  }
}

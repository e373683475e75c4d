import { sign, verify } from 'node:crypto';
import { AppSettings, Log } from '@atrium/service';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { RpcException } from '@nestjs/microservices';
import { z } from 'zod';
import { type EventTransport, transportFor } from './transports.js';

export const PATTERN = { deliver: 'atrium.events.deliver', snapshot: 'atrium.events.snapshot' } as const;
/** Room for the signature, the names and the transport's own fields. */
const WRAPPING_BYTES = 1024;

const signedSchema = z.object({ from: z.string(), body: z.string(), signature: z.string() });
export type Signed = z.infer<typeof signedSchema>;

/** Requests and answers between apps. Each is signed for one reader, with the sender's own key. */
@Injectable()
export class PeerLinks implements OnApplicationShutdown {
  private readonly transport: EventTransport;
  /** So that an outage is one line in the log. */
  private readonly silent = new Set<string>();

  constructor(
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {
    this.transport = transportFor(settings);
  }

  peers(): string[] {
    return this.settings.eventPeers.map(({ name }) => name);
  }

  /** How much JSON fits one message. A body travels as a string, and escaping it can double its length. */
  async batchBytes(): Promise<number> {
    return Math.floor(((await this.transport.largestMessage()) - WRAPPING_BYTES) / 2);
  }

  /** Undefined if the peer gave no answer of its own. */
  async ask<Answer>(
    peer: string,
    pattern: string,
    request: unknown,
    answerSchema: z.ZodType<Answer>,
  ): Promise<Answer | undefined> {
    try {
      const answer = await this.transport.send(peer, pattern, this.seal(peer, request));
      const { from, content } = this.open(answer, answerSchema);
      if (this.silent.delete(peer)) this.log.info('events reach a peer again', { peer });
      return from === peer ? content : undefined;
    } catch (error) {
      const cause = error instanceof Error ? error.constructor.name : undefined;
      if (!this.silent.has(peer)) this.log.warn('events do not reach a peer; they wait', { peer, cause });
      this.silent.add(peer);
      return undefined;
    }
  }

  seal(to: string, content: unknown): Signed {
    const from = this.settings.name;
    const body = JSON.stringify(content);
    const signature = sign(null, signedBytes(from, to, body), this.settings.signingKeys[0]).toString(
      'base64',
    );
    return { from, body, signature };
  }

  open<Content>(message: unknown, schema: z.ZodType<Content>): { from: string; content: Content } {
    const { from = '', body = '', signature = '' } = signedSchema.safeParse(message).data ?? {};
    const keys = this.settings.peers.find((peer) => peer.name === from)?.publicKey;
    const bytes = signedBytes(from, this.settings.name, body);
    if (!keys?.some((key) => verify(null, bytes, key, Buffer.from(signature, 'base64')))) {
      this.log.warn('event message does not match a public key in ATRIUM_SERVERS', {
        from: from.slice(0, 64),
      });
      throw new RpcException('bad_signature');
    }
    return { from, content: schema.parse(JSON.parse(body)) };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.transport.close();
  }
}

function signedBytes(from: string, to: string, body: string): Buffer {
  return Buffer.from(`atrium-event\n${from}\n${to}\n${body}`);
}

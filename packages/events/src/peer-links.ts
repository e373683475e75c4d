import { sign, verify } from 'node:crypto';
import { AppSettings, Log } from '@atrium/service';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type ClientProxy, ClientProxyFactory, RpcException, Transport } from '@nestjs/microservices';
import { firstValueFrom, timeout } from 'rxjs';
import { z } from 'zod';

export const PATTERN = { deliver: 'atrium.events.deliver', snapshot: 'atrium.events.snapshot' } as const;
export const ANSWER_TIMEOUT_MS = 10_000;

const signedSchema = z.object({ from: z.string(), body: z.string(), signature: z.string() });
export type Signed = z.infer<typeof signedSchema>;

/** Requests and answers between apps. Each is signed for one reader, with the sender's own key. */
@Injectable()
export class PeerLinks implements OnApplicationShutdown {
  private readonly clients = new Map<string, ClientProxy>();

  constructor(
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {
    for (const { name, events } of settings.peers) {
      if (events)
        this.clients.set(name, ClientProxyFactory.create({ transport: Transport.TCP, options: events }));
    }
  }

  peers(): string[] {
    return [...this.clients.keys()];
  }

  /** Undefined if the peer gave no answer of its own. It uses `send`, because nothing acknowledges an `emit`. */
  async ask<Answer>(
    peer: string,
    pattern: string,
    request: unknown,
    answerSchema: z.ZodType<Answer>,
  ): Promise<Answer | undefined> {
    const client = this.clients.get(peer);
    if (!client) return undefined;
    try {
      const sent = client.send<unknown>(pattern, this.seal(peer, request)).pipe(timeout(ANSWER_TIMEOUT_MS));
      const { from, content } = this.open(await firstValueFrom(sent), answerSchema);
      return from === peer ? content : undefined;
    } catch {
      // The connection may be half open; the next request makes a new one.
      await client.close();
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
    for (const client of this.clients.values()) await client.close();
  }
}

function signedBytes(from: string, to: string, body: string): Buffer {
  return Buffer.from(`atrium-event\n${from}\n${to}\n${body}`);
}

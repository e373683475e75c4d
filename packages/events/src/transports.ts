import { MEGABYTE } from '@atrium/contracts';
import { type AppSettings, type Broker, natsOptions, type Peer, subjectOf } from '@atrium/service';
import { type ClientProxy, ClientProxyFactory, Transport } from '@nestjs/microservices';
import { firstValueFrom, timeout } from 'rxjs';

export const ANSWER_TIMEOUT_MS = 10_000;
/** What NATS allows unless its operator says otherwise. */
const USUAL_MESSAGE_BYTES = MEGABYTE;

interface NatsConnection {
  info?: { max_payload: number };
}

/** Carries a message to one replica of a peer. It uses `send`, because nothing acknowledges an `emit`. */
export interface EventTransport {
  send(peer: string, pattern: string, message: unknown): Promise<unknown>;
  largestMessage(): Promise<number>;
  close(): Promise<void>;
}

export function transportFor({ broker, name, eventPeers }: AppSettings): EventTransport {
  return broker ? overNats(broker, name) : overTcp(eventPeers);
}

function request(client: ClientProxy, pattern: string, message: unknown): Promise<unknown> {
  return firstValueFrom(client.send<unknown>(pattern, message).pipe(timeout(ANSWER_TIMEOUT_MS)));
}

function overTcp(peers: Peer[]): EventTransport {
  const clients = new Map<string, ClientProxy>(
    peers.map(({ name, events }) => [
      name,
      ClientProxyFactory.create({ transport: Transport.TCP, options: events }),
    ]),
  );
  return {
    async send(peer, pattern, message) {
      const client = clients.get(peer);
      try {
        return client && (await request(client, pattern, message));
      } catch (error) {
        // The connection may be half open; the next request makes a new one.
        await client?.close();
        throw error;
      }
    },
    largestMessage: async () => USUAL_MESSAGE_BYTES,
    async close() {
      for (const client of clients.values()) await client.close();
    },
  };
}

/** One connection serves all peers. The first request opens it, and pings find out when it is dead. */
function overNats(broker: Broker, app: string): EventTransport {
  const client = ClientProxyFactory.create({ transport: Transport.NATS, options: natsOptions(broker, app) });
  return {
    send: (peer, pattern, message) => request(client, subjectOf(pattern, peer), message),
    async largestMessage() {
      const connection = (await client.connect().catch(() => undefined)) as NatsConnection | undefined;
      return Math.min(connection?.info?.max_payload ?? Infinity, USUAL_MESSAGE_BYTES);
    },
    async close() {
      await client.close();
    },
  };
}

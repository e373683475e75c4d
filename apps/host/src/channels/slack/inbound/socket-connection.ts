import {
  type Background,
  type Log,
  ProxySettings,
  type Repeating,
  type SlackSettings,
} from '@atrium/service';
import { proxyDispatcher } from '@atrium/service/proxy';
import { SocketModeReceiver, webApi } from '@slack/bolt';
import { z } from 'zod';
import { causeOf } from '../../../platform/cause.js';
import { clientOptions, silentLogger } from '../client-options.js';
import { parseJson } from './payloads.js';

type Socket = NonNullable<SocketModeReceiver['client']['websocket']>;

const LOOK_EVERY_MS = 250;
const LONGEST_RECONNECT_MS = 30_000;

/** Every few hours Slack warns that a socket will end, and some seconds later asks for that. */
const refreshSchema = z.object({
  type: z.literal('disconnect'),
  reason: z.enum(['warning', 'refresh_requested']),
});

/** Keeps a socket to Slack open, and opens the next before the last one closes. */
export class SocketConnection {
  readonly receiver: SocketModeReceiver;
  private readonly ending = new WeakSet<Socket>();
  private readonly toClose = new Set<Socket>();
  private keeping: Repeating | undefined;
  private failures = 0;
  private retryAt = 0;

  constructor(
    appToken: string,
    settings: SlackSettings,
    private readonly log: Log,
    private readonly background: Background,
  ) {
    this.receiver = new SocketModeReceiver({
      appToken,
      // The socket has an agent of its own, which knows no proxy.
      dispatcher: new ProxySettings().isSet ? proxyDispatcher() : undefined,
      logger: silentLogger,
      installerOptions: { clientOptions: clientOptions(settings) },
      // The client's own reconnection gives up on a network error, with a rejection that ends the process.
      autoReconnectEnabled: false,
      processEventErrorHandler: ({ error }) => {
        log.privateFault(error, { job: 'store work from Slack' });
        return Promise.resolve(false);
      },
    });
    this.takeRefreshes();
  }

  start(): void {
    this.keeping = this.background.repeat('connect to Slack', LOOK_EVERY_MS, async () => {
      const { websocket } = this.receiver.client;
      if (websocket?.isActive() && !this.ending.has(websocket)) this.closeReplaced();
      else if (Date.now() >= this.retryAt) await this.connect();
      return false;
    });
  }

  async stop(): Promise<void> {
    const stopped = this.keeping?.stop();
    await this.receiver.stop();
    await stopped;
  }

  /** Without its own reconnection, the client would answer these by closing the socket at once. */
  private takeRefreshes(): void {
    const { client } = this.receiver;
    const listeners = client.listeners('ws_message');
    client.removeAllListeners('ws_message');
    client.on('ws_message', (data: unknown, isBinary: boolean, socket: Socket) => {
      const refresh = refreshSchema.safeParse(parseJson(String(data))).data;
      if (!refresh) return listeners.forEach((listener) => listener(data, isBinary, socket));
      this.ending.add(socket);
      if (refresh.reason === 'refresh_requested') this.toClose.add(socket);
    });
  }

  private closeReplaced(): void {
    for (const socket of this.toClose) socket.disconnect();
    this.toClose.clear();
  }

  private async connect(): Promise<void> {
    try {
      await this.receiver.start();
      this.failures = 0;
      this.log.info('connected to Slack');
    } catch (error) {
      const cause =
        error instanceof webApi.WebAPIPlatformError ? error.data.error.slice(0, 80) : causeOf(error);
      if (this.failures === 0)
        this.log.warn('cannot connect to Slack; "atrium doctor" may say why', { cause });
      const askedMs = error instanceof webApi.WebAPIRateLimitedError ? error.retryAfter * 1000 : 0;
      this.retryAt =
        Date.now() + Math.max(askedMs, Math.min(500 * 2 ** this.failures++, LONGEST_RECONNECT_MS));
    }
  }
}

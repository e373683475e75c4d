import { Log, repeat, type Repeating, SlackSettings } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { App, type Receiver, type ReceiverEvent, SocketModeReceiver, webApi } from '@slack/bolt';
import { causeOf } from '../../cause.js';
import { clientOptions, silentLogger } from '../client-options.js';
import { Listeners } from './listeners.js';

const RECONNECT_EVERY_MS = 250;
const LONGEST_RECONNECT_MS = 30_000;

/** Bolt acknowledges an event before its listeners run, so a crash would lose it. This app does so afterwards. */
class StoringApp extends App {
  override async processEvent(event: ReceiverEvent): Promise<void> {
    let response: unknown;
    await super.processEvent({ ...event, ack: (given: unknown) => Promise.resolve(void (response = given)) });
    await event.ack(response);
  }
}

/** Over HTTP the host's own server receives, in `SlackEventsController`. */
const hostServer: Receiver = {
  init: () => undefined,
  start: () => Promise.resolve(),
  stop: () => Promise.resolve(),
};

@Injectable()
export class BoltApp implements OnApplicationBootstrap, OnModuleDestroy {
  readonly app: App;
  private readonly socket: SocketModeReceiver | undefined;
  private reconnecting: Repeating | undefined;
  private failures = 0;
  private connectAt = 0;

  constructor(
    settings: SlackSettings,
    listeners: Listeners,
    private readonly log: Log,
  ) {
    const { appToken, botToken } = settings;
    this.socket = appToken
      ? new SocketModeReceiver({
          appToken,
          logger: silentLogger,
          installerOptions: { clientOptions: clientOptions(settings) },
          // The client's own reconnection gives up on a network error, with a rejection that ends the process.
          autoReconnectEnabled: false,
          processEventErrorHandler: ({ error }) => {
            log.privateFault(error, { job: 'store work from Slack' });
            return Promise.resolve(false);
          },
        })
      : undefined;
    this.app = new StoringApp({
      receiver: this.socket ?? hostServer,
      // Given a token instead, Bolt would need Slack to be up for the host to start.
      authorize: () => Promise.resolve({ botToken }),
      clientOptions: clientOptions(settings),
      logger: silentLogger,
      ignoreSelf: false,
      convoStore: false,
    });
    // Work that was not stored is not acknowledged, so Slack sends it again.
    this.app.error((error) => Promise.reject(error));
    listeners.attachTo(this.app);
  }

  onApplicationBootstrap(): void {
    const { socket } = this;
    if (!socket) return;
    socket.client.on('disconnected', () => (this.connectAt = 0));
    this.reconnecting = repeat('connect to Slack', RECONNECT_EVERY_MS, this.log, async () => {
      if (Date.now() >= this.connectAt) await this.connect(socket);
      return false;
    });
  }

  async onModuleDestroy(): Promise<void> {
    const stopped = this.reconnecting?.stop();
    await this.socket?.stop();
    await stopped;
  }

  private async connect(socket: SocketModeReceiver): Promise<void> {
    this.connectAt = Infinity;
    try {
      await socket.start();
      this.failures = 0;
      this.log.info('connected to Slack');
    } catch (error) {
      const cause =
        error instanceof webApi.WebAPIPlatformError ? error.data.error.slice(0, 80) : causeOf(error);
      if (this.failures === 0)
        this.log.warn('cannot connect to Slack; "atrium doctor" may say why', { cause });
      const askedMs = error instanceof webApi.WebAPIRateLimitedError ? error.retryAfter * 1000 : 0;
      this.connectAt =
        Date.now() + Math.max(askedMs, Math.min(500 * 2 ** this.failures++, LONGEST_RECONNECT_MS));
    }
  }
}

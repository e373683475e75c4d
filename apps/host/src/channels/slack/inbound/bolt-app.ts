import { Background, Log, SlackSettings } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { App, type Receiver, type ReceiverEvent } from '@slack/bolt';
import { clientOptions, silentLogger } from '../client-options.js';
import { Listeners } from './listeners.js';
import { SocketConnection } from './socket-connection.js';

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
  private readonly socket: SocketConnection | undefined;

  constructor(settings: SlackSettings, listeners: Listeners, log: Log, background: Background) {
    const { appToken, botToken } = settings;
    this.socket = appToken ? new SocketConnection(appToken, settings, log, background) : undefined;
    this.app = new StoringApp({
      receiver: this.socket?.receiver ?? hostServer,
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
    this.socket?.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.socket?.stop();
  }
}

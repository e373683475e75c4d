import { type NatsOptions, ServerNats } from '@nestjs/microservices';
import type { NatsConnection } from '@nats-io/transport-node';
import type { Background, Repeating } from './background.js';
import type { Log } from './log.js';
import type { Broker } from './settings/index.js';

const RETRY_MS = 1000;
const CONNECT_TIMEOUT_MS = 5000;
const PING_EVERY_MS = 5000;
const FINISH_BATCH_MS = 2000;

/** Each app has subjects of its own, since all share one broker. */
export const subjectOf = (pattern: string, app: string): string => `${pattern}.${app}`;

export function natsOptions({ servers, tls, login }: Broker, app: string): Required<NatsOptions>['options'] {
  return {
    ...login,
    servers,
    name: `atrium-${app}`,
    ...(tls && { tls: {} }),
    timeout: CONNECT_TIMEOUT_MS,
    pingInterval: PING_EVERY_MS,
    reconnectTimeWait: RETRY_MS,
    maxReconnectAttempts: -1,
  };
}

/** What went wrong, in words that hold no credentials. */
export function natsFailure(error: unknown): string {
  return error instanceof Error ? error.message || error.name : 'unknown';
}

/** Connects once, and resolves to the broker's version. */
export async function probeBroker(broker: Broker): Promise<string> {
  const { connect } = await import('@nats-io/transport-node');
  const connection = await connect({ ...natsOptions(broker, 'doctor'), reconnect: false });
  const version = connection.info?.version ?? '';
  await connection.close();
  return version;
}

/**
 * Nest's NATS server, with an app's replicas as one queue group. It connects in the background, so that the app
 * serves without the broker, and again whenever the client gives up, as it does on a refused password.
 */
export class NatsListener extends ServerNats {
  private keeper: Repeating | undefined;
  private connection: NatsConnection | undefined;
  private lastFailure: string | undefined;

  constructor(
    private readonly broker: Broker,
    private readonly app: string,
    private readonly log: Log,
    private readonly background: Background,
  ) {
    super({ ...natsOptions(broker, app), queue: app, gracefulShutdown: true, gracePeriod: FINISH_BATCH_MS });
  }

  override addHandler(...[pattern, ...rest]: Parameters<ServerNats['addHandler']>): void {
    super.addHandler(subjectOf(String(pattern), this.app), ...rest);
  }

  override async listen(started: () => void): Promise<void> {
    this.keeper = this.background.repeat('connect to NATS', RETRY_MS, async () => {
      if (this.connection?.isClosed() ?? true) await super.listen((error) => this.noteAttempt(error));
      return false;
    });
    started();
  }

  /** An attempt that is under way is not waited for: Nest closes its connection. */
  override async close(): Promise<void> {
    void this.keeper?.stop();
    await super.close();
  }

  private noteAttempt(error: unknown): void {
    const servers = this.broker.servers.join();
    const cause = error ? natsFailure(error) : undefined;
    if (!cause) {
      this.connection = this.unwrap<NatsConnection>();
      this.log.info('connected to NATS', { servers });
    } else if (cause !== this.lastFailure) {
      this.log.warn('NATS cannot be reached; events wait', { servers, cause });
    }
    this.lastFailure = cause;
  }
}

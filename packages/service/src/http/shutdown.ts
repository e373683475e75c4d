import { Server } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Log } from '../log.js';
import type { AppSettings } from '../settings/index.js';
import type { Readiness } from './readiness.js';
import type { Traffic } from './traffic.js';

/** What a stop may take after its delay and its timeout, for background work and pools. */
export const CLOSING_MS = 5000;
const QUIET_MS = 500;
const CHECK_EVERY_MS = 25;
const IDLE_TURN_MS = 1;
const LONGEST_CATCH_UP_MS = 1000;

type Times = Pick<AppSettings, 'stopDelayMs' | 'stopTimeoutMs'>;

/** Takes an app out of service without failing a request. */
export class Shutdown {
  private isStopping = false;
  private isDraining = false;
  private lastArrival = 0;

  constructor(
    private readonly app: NestFastifyApplication,
    private readonly traffic: Traffic,
    private readonly times: Times,
    private readonly log: Log,
    readiness: Readiness,
  ) {
    readiness.require('a restart, as it is stopping', () => !this.isStopping);
    app
      .getHttpServer()
      .on('connection', () => (this.lastArrival = performance.now()))
      .prependListener('request', (_request, response) => {
        if (!this.isDraining) return;
        this.lastArrival = performance.now();
        response.setHeader('connection', 'close');
      });
  }

  async run(): Promise<void> {
    const server = this.app.getHttpServer();
    this.isStopping = true;
    this.log.info('stopping', { underWay: this.traffic.count });
    await sleep(this.times.stopDelayMs);
    await this.catchUp();

    // HTTP's own `close` also drops idle connections, on which a proxy may be sending a request just now.
    Server.prototype.close.call(server);
    this.isDraining = true;
    this.lastArrival = performance.now();
    if (!(await this.drain())) {
      this.log.warn('requests were cut off by ATRIUM_STOP_TIMEOUT', { underWay: this.traffic.count });
      server.closeAllConnections();
    }

    // Long-lived streams end as the modules close, and leave their connections idle.
    const sweeper = setInterval(() => server.closeIdleConnections(), CHECK_EVERY_MS);
    await this.app.close().finally(() => clearInterval(sweeper));
  }

  private async drain(): Promise<boolean> {
    const deadline = performance.now() + this.times.stopTimeoutMs;
    const quietMs = Math.min(QUIET_MS, this.times.stopDelayMs);
    while (this.traffic.count > 0 || performance.now() - this.lastArrival < quietMs) {
      if (performance.now() > deadline) return this.traffic.count === 0;
      await sleep(CHECK_EVERY_MS);
      await this.catchUp();
    }
    return true;
  }

  /** Takes in what the system queued while the event loop was busy, which closing would reset. */
  private async catchUp(): Promise<void> {
    const deadline = performance.now() + LONGEST_CATCH_UP_MS;
    // From here on each wait spans a whole poll for connections and data.
    await nextTurn();
    while (performance.now() < deadline) {
      const began = performance.now();
      await nextTurn();
      if (this.lastArrival < began && performance.now() - began < IDLE_TURN_MS) return;
    }
  }
}

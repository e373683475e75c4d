import { setTimeout as sleep } from 'node:timers/promises';
import { Child, type ChildSpec } from '@atrium/processes';

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 10_000;
/** A child that lived this long starts again from the first pause. */
const STEADY_MS = 30_000;

/** A child that is started again, with the same settings, whenever it ends. */
export class Supervised {
  /** Rejects if the first start fails, which is not tried again. */
  readonly ready: Promise<void>;
  private child: Child;
  private readonly stopping = new AbortController();
  private isRestartWanted = false;

  constructor(
    readonly spec: ChildSpec,
    private readonly report: (line: string) => void,
  ) {
    this.child = new Child(spec);
    this.ready = this.child.ready;
    this.ready
      .then(
        () => this.keepAlive(),
        () => undefined,
      )
      .catch((error: Error) => report(`${spec.name} cannot be started again: ${error.message}`));
  }

  async restart(): Promise<void> {
    this.isRestartWanted = true;
    await this.child.stop();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.child.stop();
  }

  private async keepAlive(): Promise<void> {
    const { signal } = this.stopping;
    const { name, logFile } = this.spec;
    let pauseMs = FIRST_PAUSE_MS;
    while (!signal.aborted) {
      const startedAt = performance.now();
      await this.child.exited;
      if (signal.aborted) return;
      if (this.isRestartWanted || performance.now() - startedAt > STEADY_MS) pauseMs = FIRST_PAUSE_MS;
      if (!this.isRestartWanted) this.report(`${name} stopped and will be started again; see ${logFile}.`);

      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
      this.isRestartWanted = false;
      this.child = new Child(this.spec);
      await this.child.ready.then(
        () => this.report(`${name} is back.`),
        (error: Error) => this.report(error.message),
      );
    }
  }
}

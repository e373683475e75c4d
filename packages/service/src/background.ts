import type { Log } from './log.js';

export interface Repeating {
  /** Resolves once the round that is under way has ended. */
  stop(): Promise<void>;
}

/** Runs a round again and again: at once while it returns true, otherwise after a pause. */
class Loop {
  private readonly running: Promise<void>;
  private isStopping = false;
  private isFailing = false;
  private endPause = (): void => undefined;
  /** Resolves when a round that has yet to begin has left nothing to do. */
  private requested: PromiseWithResolvers<void> | undefined;

  constructor(
    private readonly round: () => Promise<boolean>,
    private readonly pauseMs: number,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.running = this.run();
  }

  runNow(): Promise<void> {
    this.requested ??= Promise.withResolvers();
    this.endPause();
    return this.requested.promise;
  }

  stop(): Promise<void> {
    this.isStopping = true;
    this.endPause();
    return this.running;
  }

  private async run(): Promise<void> {
    while (!this.isStopping) {
      const { requested } = this;
      this.requested = undefined;
      while ((await this.tryRound()) && !this.isStopping);
      requested?.resolve();
      await this.pause();
    }
    this.requested?.resolve();
  }

  private async tryRound(): Promise<boolean> {
    try {
      const hasMore = await this.round();
      this.isFailing = false;
      return hasMore;
    } catch (error) {
      // One line for an outage, not one for each round of it.
      if (!this.isFailing) this.onFailure(error);
      this.isFailing = true;
      return false;
    }
  }

  private async pause(): Promise<void> {
    if (this.isStopping || this.requested) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, this.pauseMs);
    this.endPause = resolve;
    await promise;
    clearTimeout(timer);
  }
}

/** An app's work that goes on between requests. */
export class Background {
  private readonly loops = new Set<Loop>();

  constructor(
    private readonly log: Log,
    /** Timed jobs then run at the start and when they are asked to, and not every minute. */
    readonly jobsOnDemand: boolean = false,
  ) {}

  /** Runs `round` again and again: at once while it returns true, otherwise after a pause. */
  repeat(job: string, pauseMs: number, round: () => Promise<boolean>): Repeating {
    const loop = new Loop(round, pauseMs, (error) => this.log.fault(error, { job }));
    this.loops.add(loop);
    return {
      stop: () => {
        this.loops.delete(loop);
        return loop.stop();
      },
    };
  }

  /** Cuts every pause short, and waits until each loop has had a new round. */
  async runNow(): Promise<void> {
    await Promise.all([...this.loops].map((loop) => loop.runNow()));
  }
}

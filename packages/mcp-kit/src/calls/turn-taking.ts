import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';

/** So that one person's heavy calls fill about a tenth of this server's time. */
const REST_PER_MS = 9;
const LONGEST_REST_MS = 1000;
/** A call that has waited this long waits for no rest, so that a long queue is slow rather than refused. */
const PATIENCE_MS = 4000;
/** Below the ten seconds after which the host takes a server to be down. */
const LONGEST_WAIT_MS = 7000;

/** Keeps one person from filling this replica's connections and its event loop. Whoever waits here holds neither. */
export class TurnTaking {
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly restsUntil = new Map<string, number>();

  /** Runs `work` after all that came before it under this key, or refuses it if that took too long. */
  inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    const result = (this.queues.get(key) ?? Promise.resolve()).then(() => {
      if (performance.now() < deadline) return work();
      throw new Refusal({
        code: 'too_many_at_once',
        status: 429,
        reason: messages.tooManyAtOnce(),
        nextStep: messages.waitForThem(),
      });
    });
    const last: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.queues.get(key) === last && this.queues.delete(key));
    this.queues.set(key, last);
    return result;
  }

  /** After a heavy call that took this long. */
  rest(subject: string, tookMs: number): void {
    this.restsUntil.set(subject, performance.now() + Math.min(tookMs * REST_PER_MS, LONGEST_REST_MS));
  }

  async rested(subject: string, arrivedAt: number = performance.now()): Promise<void> {
    const until = this.restsUntil.get(subject);
    if (until === undefined) return;
    await sleep(Math.max(0, Math.min(until, arrivedAt + PATIENCE_MS) - performance.now()));
    if (this.restsUntil.get(subject) === until) this.restsUntil.delete(subject);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';

/** So that one person's heavy calls fill about a tenth of this server's time. */
const REST_PER_MS = 9;
const LONGEST_REST_MS = 1000;
/** Below the ten seconds after which the host takes a server to be down. */
const LONGEST_WAIT_MS = 7000;

/** Keeps one person from filling this replica's connections and its event loop. Whoever waits here holds neither. */
export class TurnTaking {
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly rests = new Map<string, Promise<void>>();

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
    const rest: Promise<void> = sleep(Math.min(tookMs * REST_PER_MS, LONGEST_REST_MS)).then(() => {
      if (this.rests.get(subject) === rest) this.rests.delete(subject);
    });
    this.rests.set(subject, rest);
  }

  async rested(subject: string): Promise<void> {
    await this.rests.get(subject);
  }
}

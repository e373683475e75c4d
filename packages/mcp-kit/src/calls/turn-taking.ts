import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from './call.js';
import { Queues } from './queues.js';

/** So that one person's heavy calls fill about a tenth of this server's time. */
const REST_PER_MS = 9;
const LONGEST_REST_MS = 1000;
/** A call that has waited this long waits for no rest, so that a long queue is slow rather than refused. */
const PATIENCE_MS = 4000;
/** Below the ten seconds after which the host takes a server to be down. */
const LONGEST_WAIT_MS = 7000;
/** The host waits 55 s for a slow tool. */
const LONGEST_SLOW_WAIT_MS = 30_000;
const COMMITS_AT_ONCE = 3;

/** Keeps one person from filling this replica's connections and its event loop. Whoever waits here holds neither. */
export class TurnTaking {
  private readonly previews = new Queues(1);
  private readonly commits = new Queues(COMMITS_AT_ONCE);
  private readonly restsUntil = new Map<string, number>();

  /** Runs a preview or a commit after the person's earlier ones. Throws `NoTurn` if those take too long. */
  inTurn<Result>({ caller: { subject }, tool, preview }: Call, work: () => Promise<Result>): Promise<Result> {
    const arrivedAt = performance.now();
    const { slow, name } = tool.definition;
    // A slow tool has a queue of its own, or it would hold up the person's other calls.
    const [key, waitMs] = slow ? [`${subject} ${name}`, LONGEST_SLOW_WAIT_MS] : [subject, LONGEST_WAIT_MS];
    return (preview ? this.previews : this.commits).inTurn(key, waitMs, async () => {
      await this.rested(subject, arrivedAt);
      return work();
    });
  }

  /** After a heavy call that took this long. */
  rest(subject: string, tookMs: number): void {
    this.restsUntil.set(subject, performance.now() + Math.min(tookMs * REST_PER_MS, LONGEST_REST_MS));
  }

  private async rested(subject: string, arrivedAt: number): Promise<void> {
    const until = this.restsUntil.get(subject);
    if (until === undefined) return;
    await sleep(Math.max(0, Math.min(until, arrivedAt + PATIENCE_MS) - performance.now()));
    if (this.restsUntil.get(subject) === until) this.restsUntil.delete(subject);
  }
}

import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';

/** The work was never begun. */
export class NoTurn extends Refusal {
  constructor() {
    super({
      code: 'too_many_at_once',
      status: 429,
      reason: messages.tooManyAtOnce(),
      nextStep: messages.waitForThem(),
    });
  }
}

interface Queue {
  running: number;
  /** In the order of their arrival. */
  waiting: Set<() => void>;
}

/** One queue for each key, usually a person. Whoever waits here holds no connection. */
export class Queues {
  private readonly byKey = new Map<string, Queue>();

  constructor(
    private readonly atOnce: number,
    private readonly mostWaiting: number = Infinity,
  ) {}

  /** Throws `NoTurn` if the queue is full, or as soon as the wait has lasted `waitMs`, which may be `Infinity`. */
  async inTurn<Result>(key: string, waitMs: number, work: () => Promise<Result>): Promise<Result> {
    const queue = this.byKey.get(key) ?? { running: 0, waiting: new Set() };
    this.byKey.set(key, queue);
    if (queue.running < this.atOnce) queue.running++;
    else await this.wait(queue, waitMs);
    try {
      return await work();
    } finally {
      // The place goes straight to the next, so that no newcomer overtakes.
      const [next] = queue.waiting;
      if (next) next();
      else if (--queue.running === 0) this.byKey.delete(key);
    }
  }

  private wait({ waiting }: Queue, waitMs: number): Promise<void> {
    if (waiting.size >= this.mostWaiting) throw new NoTurn();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        waiting.delete(start);
        reject(new NoTurn());
      };
      const timer = Number.isFinite(waitMs) ? setTimeout(giveUp, waitMs) : undefined;
      const start = (): void => {
        clearTimeout(timer);
        waiting.delete(start);
        resolve();
      };
      waiting.add(start);
    });
  }
}

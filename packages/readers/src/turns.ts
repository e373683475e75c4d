export interface TurnLimits {
  atOnce: number;
  waiting: number;
  /** Of one owner. */
  waitingEach: number;
}

interface Waiter {
  owner: string;
  start(): void;
}

/** A short queue that is fair: the last free place is kept for someone who has none, and who has fewest goes first. */
export class Turns {
  private readonly running: string[] = [];
  private waiters: Waiter[] = [];

  constructor(private readonly limits: TurnLimits) {}

  /** Gives the function that ends the turn, or undefined if the queue is full or `signal` aborts first. */
  take(owner: string, signal: AbortSignal): Promise<(() => void) | undefined> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve(undefined);
      const dequeue = (): void => {
        signal.removeEventListener('abort', giveUp);
        this.waiters = this.waiters.filter((each) => each !== waiter);
      };
      const giveUp = (): void => {
        dequeue();
        resolve(undefined);
      };
      const waiter: Waiter = {
        owner,
        start: () => {
          dequeue();
          this.running.push(owner);
          resolve(() => this.end(owner));
        },
      };
      signal.addEventListener('abort', giveUp);
      this.waiters.push(waiter);
      this.startNext();
      const own = this.waiters.filter((each) => each.owner === owner);
      if (own.length > this.limits.waitingEach || this.waiters.length > this.limits.waiting) giveUp();
    });
  }

  private end(owner: string): void {
    this.running.splice(this.running.indexOf(owner), 1);
    this.startNext();
  }

  private startNext(): void {
    const held = ({ owner }: Waiter): number => this.running.filter((each) => each === owner).length;
    const [next] = this.waiters.toSorted((a, b) => held(a) - held(b));
    const free = this.limits.atOnce - this.running.length;
    if (!next || free < (held(next) > 0 ? 2 : 1)) return;
    next.start();
    this.startNext();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '@atrium/testing';
import { APPS, type Cluster } from '../cluster.js';
import { Journal } from './journal.js';
import { type Balances, readBalances } from './ledger-checks.js';
import { type Fault, planFaults, strike } from './plan.js';
import { Stories } from './stories.js';
import { witnessEvents } from './event-checks.js';

export interface RunOptions {
  seed: string;
  /** The run goes on until this many writes have a receipt. */
  writes: number;
  rounds: number;
  /** How many stories are played at once. */
  people: number;
  report?: (line: string) => void;
}

export interface Run {
  cluster: Cluster;
  journal: Journal;
  faults: Fault[];
  balancesBefore: Balances;
  seconds: number;
  /** From the last receipt until nothing was left to do. */
  settledSeconds: number;
}

const CHECK_EVERY_MS = 20;
/** Far more than a run needs, so that one in which everything is refused ends too. */
const STORIES_PER_WRITE = 10;

/** Whatever is still left after the wait, the checks will name. */
async function settle(cluster: Cluster): Promise<void> {
  await eventually(async () => {
    // Applying an event can cause another, so the host, which is told last, is asked last.
    for (const app of [...APPS.slice(1), ...APPS.toReversed()]) {
      if ((await cluster.sql(app, 'SELECT FROM events.outbox')).length > 0) throw new Error('Events wait');
    }
  }).catch(() => undefined);
}

/** Faults are spread over the writes and not over time, so a run is as hard on a fast machine as on a slow one. */
export async function runFaults(cluster: Cluster, options: RunOptions): Promise<Run> {
  const { seed, writes, report } = options;
  await settle(cluster);
  await witnessEvents(cluster);
  const balancesBefore = await readBalances(cluster);
  const journal = new Journal();
  const faults = planFaults(cluster, seed, options.rounds);
  const failed = new AbortController();
  const stories = new Stories(cluster, journal, failed.signal);
  const until = async (holds: () => boolean): Promise<void> => {
    while (!holds()) await sleep(CHECK_EVERY_MS, undefined, { signal: failed.signal });
  };
  const stopAll = (error: unknown): void => failed.abort(error);
  let allowed = 0;
  let played = 0;

  async function work(): Promise<void> {
    for (;;) {
      await until(() => journal.done.length < allowed || allowed === writes);
      if (journal.done.length >= writes) return;
      if (played > writes * STORIES_PER_WRITE) throw new Error('Nearly every write is refused.');
      await stories.play(seed, played++);
    }
  }

  /** Each strike comes halfway through its share of the writes, and may overlap the one before. */
  async function sabotage(): Promise<void> {
    let previous: Promise<void> | undefined;
    for (const [index, fault] of faults.entries()) {
      const share = (writes - journal.done.length) / (faults.length - index);
      const strikeAt = journal.done.length + share / 2;
      if (fault.victims.some((part) => faults[index - 1]?.victims.includes(part))) await previous;
      allowed = index === faults.length - 1 ? writes : Math.min(journal.done.length + share, writes - 1);
      await until(() => journal.done.length >= Math.min(strikeAt, allowed));
      report?.(
        `${journal.done.length} writes: ${fault.kind} ${fault.victims.map(({ name }) => name).join(' and ')}`,
      );
      const current = strike(fault).catch(stopAll);
      await previous;
      previous = current;
    }
    allowed = writes;
    await previous;
  }

  const start = performance.now();
  const everyone = [sabotage(), ...Array.from({ length: options.people }, work)];
  await Promise.all(everyone.map((each) => each.catch(stopAll)));
  failed.signal.throwIfAborted();
  const end = performance.now();
  await settle(cluster);
  const seconds = (end - start) / 1000;
  return {
    cluster,
    journal,
    faults,
    balancesBefore,
    seconds,
    settledSeconds: (performance.now() - end) / 1000,
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@atrium/demo-company';
import { APPS, type Cluster } from '../cluster.js';
import type { Part } from '../part.js';

export interface Fault {
  kind: 'kill' | 'freeze';
  victims: Part[];
  downMs: number;
}

const BOTH_REPLICAS = 0.35;
/** Longer than any call's timeout and any lease, so that others take over the work and a late copy follows. */
const FROZEN_MS = 25_000;

/**
 * Each round kills NATS, PostgreSQL and a replica of every app, in its own order. After the first, a round may kill
 * both replicas of an app, and also freezes one replica, of each app in turn.
 */
export function planFaults(cluster: Cluster, seed: string, rounds: number): Fault[] {
  const random = new Random(`${seed}/faults`);
  const kill = (victims: Part[]): Fault => ({ kind: 'kill', victims, downMs: random.between(300, 3000) });
  return Array.from({ length: rounds }, (_, round) => {
    const faults = APPS.flatMap((app, index): Fault[] => {
      const replicas = cluster.replicasOf(app).map(({ part }) => part);
      const killing = kill(round > 0 && random.chance(BOTH_REPLICAS) ? replicas : [random.pick(replicas)]);
      if ((round - 1) % APPS.length !== index) return [killing];
      return [killing, { kind: 'freeze', victims: [random.pick(replicas)], downMs: FROZEN_MS }];
    });
    return [...faults, kill([cluster.service('NATS')]), kill([cluster.service('PostgreSQL')])]
      .map((fault) => ({ fault, place: random.fraction() }))
      .toSorted((one, other) => one.place - other.place)
      .map(({ fault }) => fault);
  }).flat();
}

/** Strikes at once, and resolves when the victims are back. */
export async function strike({ kind, victims, downMs }: Fault): Promise<void> {
  const suffer = async (part: Part): Promise<void> => {
    if (kind === 'freeze') return part.freeze(downMs);
    await part.end('SIGKILL');
    await sleep(downMs);
    await part.recover();
  };
  await Promise.all(victims.map(suffer));
}

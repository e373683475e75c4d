import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@atrium/demo-company';
import { APPS, type Cluster } from '../cluster.js';
import type { Part } from '../part.js';

export interface Fault {
  victims: Part[];
  downMs: number;
}

const BOTH_REPLICAS = 0.35;

/** Each round kills NATS, PostgreSQL and a replica of every app, in its own order. Later rounds may kill both replicas. */
export function planFaults(cluster: Cluster, seed: string, rounds: number): Fault[] {
  const random = new Random(`${seed}/faults`);
  return Array.from({ length: rounds }, (_, round) => {
    const apps = APPS.map((app) => {
      const replicas = cluster.replicasOf(app).map(({ part }) => part);
      return round > 0 && random.chance(BOTH_REPLICAS) ? replicas : [random.pick(replicas)];
    });
    return [...apps, [cluster.service('NATS')], [cluster.service('PostgreSQL')]]
      .map((victims) => ({ victims, downMs: random.between(300, 3000), place: random.between(0, 1_000_000) }))
      .toSorted((one, other) => one.place - other.place);
  }).flat();
}

/** Kills at once, and resolves when the victims are back. */
export async function strike({ victims, downMs }: Fault): Promise<void> {
  await Promise.all(victims.map((part) => part.end('SIGKILL')));
  await sleep(downMs);
  await Promise.all(victims.map((part) => part.recover()));
}

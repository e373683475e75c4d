import { setTimeout as sleep } from 'node:timers/promises';
import { TEST_NOW } from '@atrium/testing';
import { callsPerSecond } from './calls.js';
import type { Benchmark } from './compare.js';
import { median, rounded } from './figures.js';
import { leaveQuestion } from './overhead.js';
import { EVERY_APP } from './rig.js';
import { modelEnv, modelTurn } from './turns/benchmarks.js';

const SETTLE_MS = 60_000;
const BUSY_APPS = ['host', 'hr'];
const STAGES = 5;
const CONNECTIONS = 4;

export const memory: Benchmark = {
  description:
    'resident megabytes when idle, and then over many turns, half by the quick path and half by a model',
  async run(rig, { turns }) {
    const company = await rig.company([...EVERY_APP, 'bench']);
    const model = modelEnv(`${await rig.server('turns/model-server')}/v1`);
    // A second start, since the first one also writes the demo company.
    await company.travelTo(TEST_NOW, { ...model, ...rig.memoryProbe });
    const table: Record<string, Record<string, number>> = {};
    const during = async (label: string, work: () => Promise<unknown>): Promise<number> => {
      const marks = EVERY_APP.map((app) => rig.megabytes(company, app).length);
      await work();
      const usual = EVERY_APP.map(
        (app, at) => [app, median(rig.megabytes(company, app).slice(marks[at]))] as const,
      );
      // The least is what a full collection leaves, and so what a leak would raise.
      const heaps = BUSY_APPS.map((app) => {
        const samples = rig.megabytes(company, app, 'heap').slice(marks[EVERY_APP.indexOf(app)]);
        return [`least heap of ${app}`, Math.min(...samples)] as const;
      });
      table[label] = Object.fromEntries([...usual, ...heaps]);
      return table[label].host ?? 0;
    };
    await sleep(SETTLE_MS);
    await during('idle', () => sleep(1000));

    const { url, token } = await company.signIn('employee');
    const kinds = [leaveQuestion(url, token), modelTurn(url, token)];
    const amount = Math.max(CONNECTIONS, Math.ceil(turns / STAGES / kinds.length));
    const host: number[] = [];
    for (let stage = 1; stage <= STAGES; stage++) {
      const chat = (): Promise<number[]> =>
        Promise.all(kinds.map((call) => callsPerSecond(call, CONNECTIONS, { amount })));
      host.push(await during(`up to turn ${stage * amount * kinds.length}`, chat));
    }
    console.table(table);
    // The first stage holds the warm-up.
    return { earlierMemory: rounded((host.at(-1) ?? 0) / (host[1] ?? 1)) };
  },
};

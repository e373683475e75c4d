import { devNull } from 'node:os';
import { Child, freePort } from '@atrium/processes';
import { eventually, FIXTURE_SERVER, TestCompany } from '@atrium/testing';

const env = { FIXTURE_SWEEPS_FROM: '2026-01-01' };
let company: TestCompany;
let replica: Child | undefined;

const swept = async () =>
  (
    await company.sql(
      'lockers',
      'SELECT count(*)::int AS runs, count(DISTINCT day)::int AS days, max(day)::text AS last FROM sweeps',
    )
  )[0];

beforeAll(async () => {
  company = await TestCompany.create({
    apps: ['lockers'],
    processes: true,
    scripts: { lockers: FIXTURE_SERVER },
  });
});
afterAll(async () => {
  replica?.signal('SIGKILL');
  await company.stop();
});

test('work is done once across replicas, and is caught up after downtime', async () => {
  const ports = { ATRIUM_PORT: String(await freePort()), ATRIUM_EVENTS_PORT: String(await freePort()) };
  replica = new Child({
    name: 'replica',
    script: FIXTURE_SERVER,
    logFile: devNull,
    env: { ...company.envOf('lockers'), ...env, ...ports },
  });
  await Promise.all([company.startAll(env), replica.ready]);
  await eventually(async () => expect(await swept()).toEqual({ runs: 69, days: 69, last: '2026-03-10' }));

  replica.signal('SIGKILL');
  await company.travelTo('2026-03-20T12:00:00Z', env);
  await eventually(async () => expect(await swept()).toEqual({ runs: 79, days: 79, last: '2026-03-20' }));
});

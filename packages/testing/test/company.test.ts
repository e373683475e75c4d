import { FIXTURE_SERVER } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({
  apps: ['lockers'],
  scripts: { lockers: FIXTURE_SERVER },
  env: { FIXTURE_SWEEPS_FROM: '2026-03-09' },
  resetEachTest: true,
});
const sweeps = async () => (await company.sql('lockers', 'SELECT FROM sweeps')).length;

test.each([1, 2])('each test begins with fresh data, at the first time (%i)', async () => {
  const employee = await company.mcp('lockers', 'employee');
  expect((await employee.call('lockers_take', { number: 1, label: 'mine' })).refusal).toBeUndefined();
  expect(await sweeps()).toBe(2);
  await company.travelTo('2026-03-12T12:00:00Z');
  expect(await sweeps()).toBe(4);
});

test('jobs run when they are asked to', async () => {
  company.setClock('2026-03-11T12:00:00Z');
  await company.settle();
  expect(await sweeps()).toBe(2);
  await company.runJobs();
  expect(await sweeps()).toBe(3);
});

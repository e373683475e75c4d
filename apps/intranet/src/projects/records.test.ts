import { eventually } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import pg from 'pg';

const ADD = 'intranet_add_project';
const MILESTONE = 'intranet_add_milestone';

const company = testCompany({ apps: ['intranet'] });

test('a change that is stuck on one project holds up no other', async () => {
  const [manager, hr] = [await company.mcp('intranet', 'manager'), await company.mcp('intranet', 'hr')];
  await manager.call(ADD, { name: 'Stuck' });
  const blocker = new pg.Client(company.envOf('intranet').ATRIUM_DATABASE_URL);
  await blocker.connect();
  await blocker.query(`BEGIN; SELECT FROM projects WHERE name = 'Stuck' FOR UPDATE`);
  const stuck = manager.call(MILESTONE, { project: 'Stuck', title: 'Start' });
  try {
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await company.sql('intranet', waiting)).toHaveLength(1));
    expect((await hr.call(ADD, { name: 'Free' })).data).toBeDefined();
    expect((await hr.call(MILESTONE, { project: 'Free', title: 'Start' })).data).toBeDefined();
  } finally {
    await blocker.end();
  }
  expect((await stuck).data).toBeDefined();
});

test('of several who want one name at once, one gets it', async () => {
  const manager = await company.mcp('intranet', 'manager');
  const replies = await Promise.all(Array.from({ length: 5 }, () => manager.call(ADD, { name: 'Twin' })));
  expect(replies.filter(({ refusal }) => refusal?.code === 'name_taken')).toHaveLength(4);
});

test('dozens of quick writes that one person sends at once all succeed', async () => {
  const manager = await company.mcp('intranet', 'manager');
  const replies = await Promise.all(
    Array.from({ length: 48 }, (_, index) => manager.call(ADD, { name: `Batch ${index}` })),
  );
  expect(replies.filter(({ data }) => !data)).toEqual([]);
});

import { APPS, CHECKS, Cluster, daysOfRun, NATS_PAYLOAD_BYTES, type Run, runFaults } from '@atrium/cluster';
import { eventually, type HostClient, ScriptedModel, spawnCli } from '@atrium/testing';
import { SABOTAGE } from './sabotage.js';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

let model: ScriptedModel;
let cluster: Cluster;
let employee: HostClient;
/** The same person at each host, past nginx, where a test must know that two requests went to different ones. */
let atFirst: HostClient;
let atSecond: HostClient;
let days: string[];

const textsOf = async (person: HostClient) => (await person.notifications()).map(({ text }) => text);
const spent = () => ({
  date: cluster.startedAt.subtract({ hours: 48 }).toString().slice(0, 10),
  category: 'travel',
});
const doctor = async () =>
  (await spawnCli(['doctor'], { ...cluster.envOf('host'), ATRIUM_MODEL: 'none' }).finished).stdout;

beforeAll(async () => {
  model = await ScriptedModel.start();
  cluster = new Cluster(model.env);
  await cluster.start();
  employee = cluster.as('employee');
  [atFirst, atSecond] = cluster.replicasOf('host').map(({ url }) => cluster.as('employee', url));
  days = daysOfRun(cluster.startedAt).map(String);
});
afterAll(() =>
  Promise.all([cluster?.stop({ keepLogs: Boolean(process.env.CLUSTER_KEEP_LOGS) }), model?.stop()]),
);

test('a rolling restart of every replica fails no request', async () => {
  const reads = [
    'hr_get_leave_balance',
    'facilities_list_bookings',
    'expenses_list_claims',
    'intranet_list_projects',
  ];
  const failures: unknown[] = [];
  let isRolling = true;
  let claimed = 0;
  const repeat = async (work: () => Promise<void>) => {
    while (isRolling) {
      await work().catch((error: Error) => failures.push(error.message));
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  };
  const traffic = [
    ...reads.map((tool) =>
      repeat(async () => expect(await employee.call(tool)).toMatchObject({ status: 200 })),
    ),
    repeat(async () => {
      const claim = { ...spent(), amount: (++claimed / 100).toFixed(2), description: 'Rolling' };
      const { actions } = await employee.propose('expenses_submit_claim', claim);
      expect((await employee.confirm(actions[0].id)).receipts).toHaveLength(1);
    }),
  ];

  try {
    for (const index of [0, 1]) {
      const wave = cluster.replicas.filter((replica) => replica.index === index);
      await Promise.all(wave.map((replica) => cluster.restart(replica)));
    }
  } finally {
    isRolling = false;
    await Promise.all(traffic);
  }
  expect(failures).toEqual([]);
  expect(await cluster.sql('expenses', `SELECT FROM claims WHERE description = 'Rolling'`)).toHaveLength(
    claimed,
  );
  for (const { url, part } of cluster.replicas) {
    expect(cluster.log('access')).toMatch(new RegExp(`^${new URL(url).host} 200 POST`, 'm'));
    expect(cluster.log(part.name)).not.toMatch(/cut off|"fault"/);
  }
});

test('a conversation goes on from host to host', async () => {
  const start = `${days[0]}T09:00`;
  model.script(
    { calls: [{ name: 'facilities_book_room', arguments: { start, room: 'Atlas' } }] },
    { text: 'Anything else?' },
  );
  const { conversationId, actions } = await atFirst.chat('find us somewhere for the kick-off');
  expect(actions).toMatchObject([{ status: 'waiting' }]);
  expect((await atSecond.chat('yes', conversationId)).receipts).toMatchObject([{ actionId: actions[0].id }]);

  model.script({ text: 'You are welcome.' });
  await atFirst.chat('tell me a story', conversationId);
  expect(JSON.stringify(model.requests[0].messages)).toMatch(/kick-off.*Atlas/);
});

test('a turn streams through nginx while the model is still writing', async () => {
  model.script(
    { calls: [{ name: 'hr_get_leave_balance' }] },
    { text: 'Here it comes. And then', hang: true },
  );
  const leave = new AbortController();
  const events: unknown[] = [];
  for await (const { event, data } of employee.stream(
    '/api/chat',
    { message: 'tell me a story' },
    leave.signal,
  )) {
    events.push(event === 'text' ? data.text : event);
    if (event === 'text') break;
  }
  leave.abort();
  expect(events).toEqual(['step', 'card', 'Here it comes. ']);
  // Had nginx held the text back until the model timed out, the turn would be complete.
  await eventually(async () =>
    expect(await cluster.sql('host', `SELECT FROM turns WHERE state = 'stopped'`)).toHaveLength(1),
  );
});

test('a yes sent to both hosts at once books once, and both show the same receipt', async () => {
  const input = { start: `${days[1]}T09:00`, room: 'Birch', title: 'Twice' };
  const [{ id }] = (await employee.propose('facilities_book_room', input)).actions;
  const [first, second] = await Promise.all([atFirst.confirm(id), atSecond.confirm(id)]);
  expect(second.receipts).toEqual(first.receipts);
  expect(await cluster.sql('facilities', `SELECT id FROM bookings WHERE title = 'Twice'`)).toEqual([
    { id: first.receipts[0].data.id },
  ]);
});

test('a file uploaded to one host becomes a receipt through the other, and any replica serves it', async () => {
  const { fileId } = (await atFirst.upload('taxi.png', PNG)).body;
  const claim = { ...spent(), amount: '40', description: 'Taxi', receipt: fileId };
  const { actions } = await atSecond.propose('expenses_submit_claim', claim);
  const [{ card }] = (await employee.confirm(actions[0].id)).receipts;
  const { path } = card.blocks.find(({ type }) => type === 'file');
  for (const person of [employee, employee, atFirst, atSecond])
    expect(Buffer.from(await (await person.download(path)).arrayBuffer())).toEqual(PNG);
});

test('a manager hears of a request, approves it, and the employee is told once', async () => {
  const [colleague, manager] = [cluster.as('colleague'), cluster.as('manager')];
  const { actions } = await colleague.propose('hr_request_leave', { from: days[2], to: days[2] });
  await colleague.confirm(actions[0].id);
  const notice = await eventually(async () => {
    const found = (await manager.notifications()).filter(({ text }) => text.includes('Colin Colleague'));
    expect(found).toHaveLength(1);
    return found[0];
  });

  const approve = notice.followUps.find((button) => button.arguments.decision === 'approve');
  await manager.confirm((await manager.propose(approve.tool, approve.arguments)).actions[0].id);
  await eventually(async () =>
    expect((await textsOf(colleague)).filter((text) => /approved/.test(text))).toHaveLength(1),
  );
});

test('without NATS an app starts and serves; once it is back, events and a large snapshot arrive', async () => {
  const people = () => cluster.sql('intranet', 'SELECT person FROM directory.people ORDER BY id');
  const before = await people();
  expect(JSON.stringify(before).length).toBeGreaterThan(NATS_PAYLOAD_BYTES);
  expect(await doctor()).toMatch(/ok +Broker +NATS \d/);
  const [{ part, url }] = cluster.replicasOf('intranet');
  await cluster.service('NATS').end('SIGKILL');
  try {
    expect(await doctor()).toMatch(/FAILED +Broker +NATS at 127/);
    const { status } = await employee.call('intranet_ask_hr', { question: 'Is the broker down?' });
    expect(status).toBe(200);
    await part.end('SIGKILL');
    await cluster.sql('intranet', 'TRUNCATE directory.people, events.applied, events.snapshot_cursors');
    await part.start();
    expect((await fetch(`${url}/readyz`)).status).toBe(200);
    await eventually(() => expect(cluster.log(part.name)).toContain('NATS cannot be reached'));
  } finally {
    await cluster.service('NATS').start();
  }
  await eventually(async () => expect(await people()).toEqual(before));
  await eventually(async () =>
    expect((await textsOf(cluster.as('hr'))).join()).toContain('Is the broker down?'),
  );
});

describe('a short fault run', () => {
  let run: Run;

  beforeAll(async () => {
    run = await runFaults(cluster, { seed: 'short', writes: 140, rounds: 1, people: 8 });
  });

  test('kills every kind of part while yeses are under way', () => {
    expect(run.faults).toHaveLength(APPS.length + 2);
    expect(run.journal.done.length).toBeGreaterThanOrEqual(140);
    expect(new Set(run.journal.done.map(({ tool }) => tool)).size).toBe(8);
    expect(run.journal.offersDue).not.toEqual([]);
    expect(run.journal.failures.size).toBeGreaterThan(0);
  });

  test.each(Object.entries(CHECKS))('%s', async (_name, check) => {
    expect(await check(run)).toEqual([]);
  });

  // The damage stays, so these come last, and each looks for its own finding.
  test.each(SABOTAGE)('"$check" notices $damage', async ({ check, cause, finding }) => {
    await cause(run);
    expect(await CHECKS[check](run)).toContainEqual(expect.stringMatching(finding));
  });
});

import { type McpCaller, TEST_NOW } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { SEND, SENT } from '../../test/support.js';

const company = testCompany({ apps: ['intranet'] });
let employee: McpCaller, colleague: McpCaller, hr: McpCaller;

beforeAll(async () => {
  [employee, colleague, hr] = await Promise.all(
    ['employee', 'colleague', 'hr'].map((account) => company.mcp('intranet', account)),
  );
});
beforeEach(() => company.setClock(TEST_NOW));

const send = async (input: object) => (await hr.call(SEND, { audience: 'everyone', ...input })).data.id;
const itemOf = async (caller: McpCaller, id: string) =>
  (await caller.call('intranet_list_announcements_agenda')).data.items.find((item) => item.id === id);

test.each([true, false])('one with acknowledge: %s waits for each reader to mark it', async (acknowledge) => {
  const id = await send({
    title: 'Fire drill',
    body: `At noon.\n${'Take the stairs. '.repeat(30)}`,
    acknowledge,
  });
  const { summary, needs, followUps } = await itemOf(employee, id);
  expect([needs, summary]).toEqual([
    'reading',
    expect.stringMatching(/^Fire drill · At noon\. · .{100,150}…$/),
  ]);
  expect(await itemOf(hr, id)).toBeUndefined();

  await employee.call(followUps[0].tool, followUps[0].arguments);
  expect(await itemOf(employee, id)).toBeUndefined();
  expect(await itemOf(colleague, id)).toMatchObject({ id });
  const sent = (await hr.call(SENT)).data.announcements.find((each) => each.id === id);
  expect(sent.acknowledged).toBe(acknowledge ? 1 : null);
});

test('after a week only one that asks for an acknowledgement still waits', async () => {
  const [news, rule] = [await send({ body: 'Cake' }), await send({ body: 'New rule', acknowledge: true })];
  company.setClock('2026-03-17T10:00:00+01:00');
  expect(await itemOf(employee, news)).toBeUndefined();
  expect(await itemOf(employee, rule)).toMatchObject({ title: 'To acknowledge' });
});

test('one that is retracted, not yet sent or for others is not listed', async () => {
  const retracted = await send({ body: 'Wrong' });
  await hr.call('intranet_retract_announcement', { id: retracted });
  const scheduled = await send({ body: 'Later', sendAt: '2026-03-11T09:00' });
  const elsewhere = await send({ body: 'Typhoon', audience: 'Shanghai' });
  for (const id of [retracted, scheduled, elsewhere]) expect(await itemOf(employee, id)).toBeUndefined();
});

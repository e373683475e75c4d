import { type HostClient, type McpCaller, TEST_NOW } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { SEND, SENT, toldOf } from '../../test/support.js';

const READERS = 'intranet_list_announcement_readers';
const REMIND = 'intranet_remind_announcement_readers';
const ACKNOWLEDGE = 'intranet_acknowledge_announcement';

const company = testCompany({ apps: ['host', 'hr', 'intranet'] });
let employee: McpCaller, colleague: McpCaller, manager: McpCaller, director: McpCaller, hr: McpCaller;

beforeAll(async () => {
  [employee, colleague, manager, director, hr] = await Promise.all(
    ['employee', 'colleague', 'manager', 'director', 'hr'].map((account) => company.mcp('intranet', account)),
  );
});
beforeEach(() => company.setClock(TEST_NOW));

const send = async (body: string, more = {}) =>
  (await manager.call(SEND, { body, audience: 'my-team', acknowledge: true, ...more })).data.id;
const names = async (input: object) =>
  (await manager.call(READERS, input)).data.readers.map(({ name }) => name);
const reminders = async (person: HostClient, body: string) =>
  (await toldOf(company, person, body)).filter(({ text }) => text.startsWith('Reminder'));

test('its author and HR see who has read it, and nobody else does', async () => {
  const id = await send('Wear a badge');
  await employee.call(ACKNOWLEDGE, { id });
  const { data } = await manager.call(READERS, { id });
  expect(data).toMatchObject({ recipients: 8, acknowledged: 1 });
  expect(data.readers.map(({ acknowledgedAt }) => acknowledgedAt)).toEqual([
    ...Array(7).fill(null),
    expect.stringMatching(/^2026-03-10T09:.*\+01:00$/),
  ]);
  expect((await hr.call(READERS, { id })).data.readers).toEqual(data.readers);
  expect((await director.call(READERS, { id })).refusal?.code).toBe('announcement_not_found');
  expect((await director.call(REMIND, { id })).refusal?.code).toBe('announcement_not_found');
  expect((await director.call(READERS)).data).toMatchObject({ announcement: null, readers: [] });
  expect((await employee.call(READERS, { id })).refusal?.code).toBe('forbidden');
  expect((await manager.call(READERS, { id: 'nonsense' })).refusal?.code).toBe('announcement_not_found');
});

test('the list is filtered, searched and paged, and its row among the sent ones leads to it', async () => {
  const id = await send('Lock your screen');
  await employee.call(ACKNOWLEDGE, { id });
  expect(await names({ id, status: 'read' })).toEqual(['Emma Employee']);
  expect(await names({ id, status: 'unread' })).toHaveLength(7);
  expect(await names({ id, search: 'colleag COL' })).toEqual(['Colin Colleague']);
  expect(await names({ id, search: '%' })).toEqual([]);
  const { nextCursor: cursor, readers } = (await manager.call(READERS, { id, limit: 5 })).data;
  expect([...readers.map(({ name }) => name), ...(await names({ id, cursor }))]).toEqual(await names({ id }));
  const { card } = await manager.call(SENT, { search: 'Lock your screen' });
  expect(card.blocks[0].rows[0].followUps[0]).toMatchObject({ tool: READERS, arguments: { id } });
});

test('a reminder reaches each person who has not read it, once a day at most', async () => {
  const [emma, colin, ny] = await Promise.all(
    ['employee', 'colleague', 'newyork'].map((account) => company.signIn(account)),
  );
  const id = await send('Fire drill');
  const { preview, text } = await manager.call(REMIND, { id }, { preview: true });
  expect(text).toContain('8 people');
  await employee.call(ACKNOWLEDGE, { id });
  const answers = await Promise.all([
    manager.call(REMIND, preview.arguments, { fingerprint: preview.fingerprint }),
    hr.call(REMIND, { id }),
  ]);
  expect(answers.flatMap(({ data }) => data?.reminded ?? [])).toEqual([7]);
  expect(answers.flatMap(({ refusal }) => refusal?.code ?? [])).toEqual(['reminded_recently']);
  expect((await manager.call(READERS, { id })).card.followUps).toEqual([]);
  expect(await reminders(emma, 'Fire drill')).toEqual([]);
  const [reminder, ...others] = await reminders(colin, 'Fire drill');
  expect(others).toEqual([]);
  await colleague.call(reminder.followUps[0].tool, reminder.followUps[0].arguments);

  company.setClock('2026-03-11T10:00:00+01:00');
  expect((await manager.call(REMIND, { id })).data.reminded).toBe(6);
  expect([await reminders(colin, 'Fire drill'), await reminders(ny, 'Fire drill')]).toMatchObject([
    [{}],
    [{}, {}],
  ]);
});

test('a leaver is listed as one, and is not reminded', async () => {
  const id = await send('Return your keys');
  const leaver = (await manager.call(READERS, { id })).data.readers.find(({ employeeId }) =>
    ['employee', 'colleague', 'newyork'].every(
      (account) => company.caller(account).employeeId !== employeeId,
    ),
  );
  const setLastDay = (lastDay: string | null) =>
    company.sql('intranet', 'UPDATE directory.people SET person = person || $2 WHERE id = $1', [
      leaver.employeeId,
      { lastDay },
    ]);
  await setLastDay('2026-03-08');
  const { readers } = (await manager.call(READERS, { id })).data;
  const { data } = await manager.call(REMIND, { id });
  await setLastDay(null);
  expect(readers.filter(({ hasLeft }) => hasLeft)).toMatchObject([{ name: leaver.name }]);
  expect(data.reminded).toBe(7);
});

test('nobody is reminded of one that is unsent, retracted, read by all or asks for nothing', async () => {
  const refusal = async (id: string) => (await manager.call(REMIND, { id })).refusal?.code;
  expect(await refusal(await send('Later', { sendAt: '2026-04-01T09:00' }))).toBe('not_sent');
  expect(await refusal(await send('Cake', { acknowledge: false }))).toBe('acknowledgement_not_asked');
  const [wrong, read] = [await send('Wrong'), await send('Read by all')];
  await manager.call('intranet_retract_announcement', { id: wrong });
  await company.sql('intranet', 'UPDATE recipients SET acknowledged_at = now() WHERE announcement_id = $1', [
    read,
  ]);
  expect([await refusal(wrong), await refusal(read)]).toEqual(['not_sent', 'nobody_to_remind']);
});

test.each(['who has not read my announcement yet?', '谁没有读我的公告', 'kto nie przeczytał ogłoszenia?'])(
  '"%s" lists the readers of the latest',
  async (message) => {
    company.setClock('2026-03-12T10:00:00+01:00');
    await send('The latest');
    const { steps } = await (await company.signIn('hr')).chat(message);
    expect(steps).toMatchObject([{ tool: READERS, status: 'ok' }]);
    expect(steps[0].data).toMatchObject({ announcement: { title: 'The latest' }, recipients: 8 });
  },
);

import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { succeed } from '../../../test/access-support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient, manager: HostClient;

beforeAll(async () => {
  [employee, manager] = await Promise.all(['employee', 'manager'].map((account) => company.signIn(account)));
});

const LUNCH = { amount: '31', currency: 'PLN', date: '2026-03-09', category: 'meals', description: 'Lunch' };
const agendaOf = (person: HostClient) => succeed(person, 'agenda_list', { all: true, limit: 200 });
const itemOf = async (person: HostClient, id: string) =>
  (await agendaOf(person)).data.items.find((item) => item.id === id);

async function press(person: HostClient, { tool, arguments: given }, more = {}) {
  const { actions } = await person.propose(tool, { ...given, ...more });
  expect((await person.confirm(actions[0].id)).receipts).toHaveLength(1);
}

test('one list has what to do, where to be and what to read, and only for its owner', async () => {
  const person = await company.signIn('colleague');
  const claim = (await succeed(person, 'expenses_submit_claim', LUNCH)).data;
  await succeed(manager, 'expenses_return_claim', { id: claim.id, note: 'Who was there?' });
  await succeed(person, 'facilities_book_room', { start: '2026-03-10T19:00', title: 'Retro' });

  const { data, text, card } = await agendaOf(person);
  expect(text).toMatch(/^Today you have \d+ things? to do, 1 place to be and 1 thing to read\.$/);
  expect(card.blocks[0].rows.slice(-3).map(({ cells }) => cells)).toEqual([
    ['Returned claim', expect.stringMatching(/^Lunch, PLN\s31\.00, .*Who was there\?/)],
    ['Meeting', expect.stringMatching(/^19:00–20:00 · \w+ · Retro$/)],
    ['To acknowledge', expect.stringMatching(/^The handbook has been updated · You may now/)],
  ]);
  expect(data.unavailable).toEqual([]);
  expect(JSON.stringify(await agendaOf(employee))).not.toMatch(/Retro|Who was there/);
});

test('an approval is decided by its button, and is then gone', async () => {
  const { id } = (await succeed(employee, 'hr_request_leave', { from: '2026-04-14', to: '2026-04-14' })).data;
  const item = await itemOf(manager, id);
  expect(item).toMatchObject({ title: 'To decide', summary: expect.stringMatching(/^Emma .* · Leave · /) });
  await press(manager, item.followUps[0]);
  expect(await itemOf(manager, id)).toBeUndefined();
});

test('a long inbox is counted in full, and shown in part', async () => {
  for (const amount of ['11', '12', '13', '14', '15', '16', '17'])
    await succeed(employee, 'expenses_submit_claim', { ...LUNCH, amount });
  const { total } = (await succeed(manager, 'approvals_list')).data;
  const { items, toDo } = (await succeed(manager, 'agenda_list')).data;
  expect(items.filter(({ title }) => title === 'To decide')).toHaveLength(6);
  expect(items[5]).toMatchObject({ more: total - 5, followUps: [{ tool: 'approvals_list' }] });
  expect(toDo).toBeGreaterThanOrEqual(total);
});

test('"nothing needs you" is said only once every department has answered', async () => {
  const person = await company.signIn('director');
  for (const { title, followUps } of (await agendaOf(person)).data.items) {
    const isDay = ['Absent', 'Missing punch'].includes(title);
    await press(person, followUps[0], isDay ? { clockIn: '08:01', clockOut: '18:01' } : {});
  }
  expect(await agendaOf(person)).toMatchObject({ text: 'Nothing needs you today.', card: { blocks: [] } });

  await company.kill('facilities');
  try {
    const { text, data } = await agendaOf(person);
    expect(data.unavailable).toEqual(['facilities']);
    expect(text).toMatch(/^I could not check facilities, so something may be waiting there/);
    const others = await agendaOf(manager);
    expect(others.text).toMatch(/^Apart from facilities, today you have .* The facilities server is down/);
    expect(others.card.blocks[0]).toMatchObject({
      tone: 'warning',
      text: expect.stringContaining('facilities'),
    });
  } finally {
    await company.startApp('facilities');
  }
  expect((await agendaOf(person)).text).toBe('Nothing needs you today.');
});

test('a department whose list fails is named too', async () => {
  await company.sql('intranet', 'ALTER TABLE recipients RENAME TO hidden');
  try {
    expect((await agendaOf(employee)).data.unavailable).toEqual(['intranet']);
  } finally {
    await company.sql('intranet', 'ALTER TABLE hidden RENAME TO recipients');
  }
});

test.each([
  ['what needs me today?', 'agenda_list'],
  ['anything I need to do?', 'agenda_list'],
  ['catch me up', 'agenda_list'],
  ['今天有什么需要我做的', 'agenda_list'],
  ['我有哪些待办', 'agenda_list'],
  ['co mam dzisiaj do zrobienia?', 'agenda_list'],
  ['czy coś dziś wymaga mojej uwagi', 'agenda_list'],
  ['my approvals', 'approvals_list'],
  ['anything I need to approve today?', 'approvals_list'],
  ['我的审批待办', 'approvals_list'],
  ['co mam dziś do zatwierdzenia', 'approvals_list'],
  ['my requests', 'requests_list'],
  ['moje wnioski', 'requests_list'],
  ['my bookings today', 'facilities_list_bookings'],
  ['我今天有什么会', 'facilities_list_bookings'],
  ['jakie mam dziś rezerwacje', 'facilities_list_bookings'],
  ['catch me up on Orion', 'intranet_get_project'],
])('with no model, "%s" runs %s', async (message, tool) => {
  expect((await manager.chat(message)).steps.map((step) => step.tool)).toEqual([tool]);
});

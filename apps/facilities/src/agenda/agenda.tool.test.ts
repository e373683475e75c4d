import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CANCEL, CLOSE, MOVE, rows, slot, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, newYork: McpCaller, facilities: McpCaller;
let day: string;

beforeAll(async () => {
  [employee, colleague, newYork, facilities] = await Promise.all(
    ['employee', 'colleague', 'newyork', 'facilities'].map((account) => company.mcp('facilities', account)),
  );
});

const newDay = weekdaysAfter();
const setTime = (time: string) => company.setClock(`${day}T${time}:00+02:00`);

beforeEach(() => {
  day = newDay();
  setTime('08:00');
});

const agendaOf = async (caller: McpCaller) =>
  rows((await caller.call('facilities_list_meetings_agenda')).data?.items);
const summaries = async (caller: McpCaller) => (await agendaOf(caller)).map(({ summary }) => summary);
const toolsOf = (item) => item.followUps.map(({ tool }) => tool);

test('someone with more past bookings than a query has parameters still gets their day', async () => {
  const finance = await company.mcp('facilities', 'finance');
  await finance.call(BOOK, { ...slot(day, '16:00', '16:30'), room: 'Birch', title: 'Plenty' });
  await company.sql(
    'facilities',
    `INSERT INTO bookings (id, organizer_id, created_at)
     SELECT gen_random_uuid(), organizer_id, created_at FROM bookings, generate_series(1, 40000) WHERE title = 'Plenty'`,
  );
  expect(await summaries(finance)).toEqual(['16:00–16:30 · Birch · Plenty']);
});

test('a meeting is listed for its people until it ends or is cancelled', async () => {
  const attendees = ['colleague@demo.example'];
  await employee.call(BOOK, { ...slot(day, '10:00', '11:00'), room: 'Atlas', title: 'Retro', attendees });
  const later = await employee.call(BOOK, { ...slot(day, '14:00', '14:30'), room: 'Birch' });
  expect(await summaries(employee)).toEqual(['10:00–11:00 · Atlas · Retro', '14:00–14:30 · Birch']);
  expect(toolsOf((await agendaOf(employee))[0])).toEqual(['facilities_get_booking', MOVE, CANCEL]);
  expect((await agendaOf(colleague)).map(toolsOf)).toEqual([['facilities_get_booking']]);
  expect(await agendaOf(facilities)).toEqual([]);

  await employee.call(CANCEL, { id: later.data?.id });
  setTime('10:59');
  expect(await summaries(employee)).toEqual(['10:00–11:00 · Atlas · Retro']);
  setTime('11:00');
  expect(await agendaOf(employee)).toEqual([]);
});

test("today is the reader's day, and a private meeting shows no title", async () => {
  await newYork.call(BOOK, {
    start: `${day}T22:00`,
    room: 'Juniper',
    title: 'Dismissal',
    private: true,
    attendees: ['employee@demo.example'],
  });
  expect(await summaries(newYork)).toEqual(['22:00–23:00 · Juniper · Private']);
  expect(await agendaOf(employee)).toEqual([]);
  company.setClock(`${day}T19:00:00-04:00`);
  expect(await summaries(employee)).toEqual(['04:00–05:00 · Juniper, New York · Private']);
});

test('a meeting that lost its room waits for its organiser to book another', async () => {
  await employee.call(BOOK, {
    ...slot(day, '12:00', '13:00'),
    room: 'Atlas',
    attendees: ['colleague@demo.example'],
  });
  await facilities.call(CLOSE, { ...slot(day, '09:00', '18:00'), room: 'Atlas', reason: 'A leak' });
  const [lost, ...others] = await agendaOf(employee);
  expect([lost, others]).toMatchObject([{ title: 'Room lost', needs: 'action' }, []]);
  expect(await agendaOf(colleague)).toEqual([]);

  await employee.call(lost.followUps[0].tool, lost.followUps[0].arguments);
  expect(await agendaOf(employee)).toMatchObject([{ title: 'Meeting', needs: 'presence' }]);
});

import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, FIND, rowButton, rows, slot, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
});

const newDay = weekdaysAfter();

test('lists the free rooms that suffice, smallest first, and a row books its room', async () => {
  const start = `${newDay()}T10:00`;
  await colleague.call(BOOK, { room: 'Cedar', start });
  const { data, card } = await employee.call(FIND, { start, people: 6 });
  expect(rows(data?.rooms).map(({ name }) => name)).toEqual(['Atlas', 'Tatra', 'Vistula']);
  expect(JSON.stringify(card)).toContain('Mon–Fri 08:00–20:00 · up to 10 h');
  expect((await employee.call(BOOK, rowButton(card, BOOK))).data).toMatchObject({
    room: { name: 'Atlas' },
    people: 6,
  });
});

test('offers the nearest times when nothing is free', async () => {
  const day = newDay();
  await colleague.call(BOOK, { room: 'Vistula', ...slot(day, '10:00', '12:00') });
  expect((await employee.call(FIND, { start: `${day}T10:00`, people: 25 })).data).toMatchObject({
    rooms: [],
    otherTimes: [{ start: `${day}T09:00:00+02:00` }, { start: `${day}T12:00:00+02:00` }],
  });
});

import { randomUUID } from 'node:crypto';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { Temporal } from '@atrium/time';
import { ADD, BOOK, CLOSE, EDIT, FIND, LIST, ROOMS, rowButton, rows, slot } from './support.js';

const ZONE = 'Asia/Tokyo';

// An empty company runs on real time.
const today = Temporal.Now.plainDateISO(ZONE);
const weekday = (day: number) => today.add({ days: 14 - today.dayOfWeek + day }).toString();

const company = testCompany({ apps: ['facilities'], demo: false });
let admin: McpCaller, staff: McpCaller;

beforeAll(async () => {
  admin = await company.mcp('facilities', 'admin', {
    employeeId: null,
    roles: ['facilities'],
    timeZone: ZONE,
  });
  staff = await company.mcp('facilities', 'employee', { timeZone: ZONE });
});
beforeEach(() => company.sql('facilities', 'TRUNCATE offices, bookings, directory.people CASCADE'));

async function announce(id: string | null, office: object) {
  const person = {
    id,
    staffNumber: '1',
    name: 'Aiko Mori',
    email: 'aiko@example.com',
    locale: 'en',
    department: 'Sales',
    managerId: null,
    office,
    firstDay: '2020-01-01',
    lastDay: null,
  };
  await company.sql('facilities', "INSERT INTO directory.people VALUES ($1, $2, '{}')", [id, person]);
}

const TOKYO = { code: 'tyo', name: 'Tokyo', timeZone: ZONE, currency: 'JPY' };
const CHOIR = { ...slot(weekday(1), '09:30', '11:00'), equipment: ['piano'], title: 'Choir' };

test('an empty company says that it has no rooms, and its pages offer to add one', async () => {
  for (const tool of [FIND, BOOK]) {
    expect((await admin.call(tool, { start: `${weekday(1)}T10:00` })).refusal?.code).toBe('no_rooms');
  }
  for (const page of [ROOMS, 'facilities_get_timeline', 'facilities_get_utilisation']) {
    expect((await admin.call(page)).card?.followUps).toMatchObject([{ tool: ADD }]);
  }
});

test('an admin with no employee record adds the first room, before HR has the office', async () => {
  const room = {
    office: 'Tokyo',
    name: 'Fuji',
    seats: 6,
    equipment: ['Wideokonferencja'],
    otherEquipment: ['Piano'],
  };
  expect((await admin.call(ADD, room)).refusal?.code).toBe('unknown_office');
  const preview = await admin.call(ADD, { ...room, timeZone: ZONE }, { preview: true });
  const { data } = await admin.call(ADD, preview.preview?.arguments, {
    fingerprint: preview.preview?.fingerprint,
  });
  expect(data).toMatchObject({ equipment: ['video', 'Piano'], office: { timeZone: ZONE } });

  await announce(company.caller('employee').employeeId, TOKYO);
  const booked = await staff.call(BOOK, CHOIR);
  expect(booked.data).toMatchObject({ room: { name: 'Fuji' } });
});

test('an office that HR has announced needs no zone', async () => {
  await announce(randomUUID(), { code: 'osl', name: 'Oslo', timeZone: 'Europe/Oslo', currency: 'NOK' });
  expect((await admin.call(ADD, { office: 'oslo', name: 'Fjord', seats: 4 })).data?.office).toMatchObject({
    code: 'osl',
    timeZone: 'Europe/Oslo',
  });
});

describe('with one room, which is booked once', () => {
  beforeEach(async () => {
    await admin.call(ADD, {
      office: 'Tokyo',
      timeZone: ZONE,
      name: 'Fuji',
      seats: 6,
      equipment: ['video', 'Piano'],
    });
    await announce(company.caller('employee').employeeId, TOKYO);
    await staff.call(BOOK, CHOIR);
  });

  test.each([
    ['room_exists', { name: 'FUJI' }],
    ['room_exists', { aliases: ['fuji'] }],
    ['invalid_name', { name: '--' }],
    ['end_before_start', { opensAt: '18:00', closesAt: '08:00' }],
    ['unknown_time_zone', { office: 'Mars', timeZone: 'Mars/Base' }],
    ['other_time_zone', { timeZone: 'Europe/Oslo' }],
    ['invalid_arguments', { seats: -2 }],
  ])('a room is refused as %s: %j', async (code, input) => {
    expect((await admin.call(ADD, { office: 'Tokyo', name: 'Aso', seats: 4, ...input })).refusal?.code).toBe(
      code,
    );
    expect((await admin.call(ROOMS)).data?.rooms).toHaveLength(1);
  });

  test("a row's edit keeps what it does not change, and does not overwrite another admin's", async () => {
    const shown = rowButton((await admin.call(ROOMS, { search: 'fuj' })).card, EDIT);
    const edited = await admin.call(EDIT, { ...shown, opensAt: '08:00', closesAt: '19:00', longestHours: 3 });
    expect(edited.data).toMatchObject({ seats: 6, equipment: ['video', 'Piano'], opensAt: '08:00' });
    expect((await admin.call(EDIT, { ...shown, seats: 2 })).refusal?.code).toBe('edited_meanwhile');
    expect((await staff.call(BOOK, { room: 'Fuji', start: `${weekday(2)}T18:01` })).refusal?.code).toBe(
      'outside_hours',
    );
    expect((await staff.call(EDIT, shown)).refusal?.code).toBe('forbidden');
  });

  test("the timeline and the heat map are in the office's time", async () => {
    const abroad = await company.mcp('facilities', 'admin', {
      employeeId: null,
      roles: ['facilities'],
      timeZone: 'UTC',
    });
    const timeline = await abroad.call('facilities_get_timeline', { office: 'Tokyo', date: weekday(1) });
    expect(timeline.card?.blocks).toMatchObject([
      {
        steps: expect.arrayContaining(['08:00']),
        rows: [{ spans: [{ start: 1.5, end: 3, text: '09:30–11:00 · Choir · Aiko Mori' }] }],
      },
    ]);
    const use = (input: object) =>
      abroad.call('facilities_get_utilisation', { office: 'Tokyo', from: weekday(1), ...input });
    const { data, card } = await use({ to: weekday(7) });
    expect(data?.share).toBe(0.03);
    expect(rows(rows(data?.weekdays)[0]?.hours).map(({ share }) => share)).toEqual([
      0, 0.5, 1, 0, 0, 0, 0, 0, 0, 0,
    ]);
    expect(card?.blocks).toMatchObject([{ type: 'heatmap' }, { items: [{ label: 'Fuji', text: '3%' }] }]);
    expect((await use({ to: weekday(400) })).refusal?.code).toBe('range_too_long');
  });

  test('no booking slips into a closure that is added at the same moment, and reopening frees the room', async () => {
    const day = weekday(3);
    const book = (hour: number) => staff.call(BOOK, { room: 'Fuji', start: `${day}T${hour}:00` });
    const closing = () =>
      admin.call(CLOSE, { office: 'Tokyo', ...slot(day, '00:00', '23:00'), reason: 'Power cut' });
    await Promise.all([book(10), book(11), book(12), closing(), book(13), book(14), book(15)]);
    expect((await staff.call(LIST, { from: day, to: day })).data?.bookings).toEqual([]);
    expect((await book(10)).refusal?.reason).toMatch(/^Fuji is closed: .*Power cut/);

    const closure = rowButton((await admin.call('facilities_list_closures')).card, 'facilities_reopen_room');
    await admin.call('facilities_reopen_room', closure);
    expect((await book(16)).data).toMatchObject({ room: { name: 'Fuji' } });
  });

  test('a removed room loses its bookings, and can be added again', async () => {
    await admin.call(ADD, { office: 'Tokyo', name: 'Aso', seats: 4 });
    await staff.call(BOOK, { room: 'Fuji', start: `${weekday(3)}T16:00` });
    const room = rowButton((await admin.call(ROOMS, { search: 'Fuji' })).card, 'facilities_remove_room');
    expect((await admin.call('facilities_remove_room', room)).data?.released).toBe(2);
    expect((await staff.call(BOOK, { room: 'Fuji', start: `${weekday(4)}T10:00` })).refusal?.code).toBe(
      'unknown_room',
    );
    expect((await admin.call(ADD, { office: 'Tokyo', name: 'Fuji', seats: 3 })).data).toMatchObject({
      ...room,
      seats: 3,
    });
  });
});

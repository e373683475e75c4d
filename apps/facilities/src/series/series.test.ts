import type { McpCaller, ToolReply } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, LIST, REPEAT, rowButton, rows, slot, startsOf, STOP } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let owner: McpCaller, other: McpCaller;

beforeAll(async () => {
  owner = await company.mcp('facilities', 'hr');
  other = await company.mcp('facilities', 'finance');
});

const listed = async (search: string) => rows((await owner.call(LIST, { search })).data?.bookings);
const confirm = (tool: string, { preview }: ToolReply) =>
  owner.call(tool, preview?.arguments, { fingerprint: preview?.fingerprint });

const undo = ({ card }: ToolReply) => {
  const button = card?.followUps?.find(({ undoes }) => undoes);
  return owner.call(button?.tool ?? '', button?.arguments);
};

test('of 8 weeks with the third taken, that date is named and the other 7 are offered', async () => {
  await other.call(BOOK, { room: 'Atlas', start: '2027-01-18T09:30' });
  const { refusal } = await owner.call(BOOK, {
    room: 'Atlas',
    start: '2027-01-04T09:00',
    repeat: 'FREQ=WEEKLY;COUNT=8',
    title: 'Eight',
  });
  expect(refusal).toMatchObject({ code: 'dates_taken', status: 409 });
  expect(refusal?.reason).toMatch(/1 of the 8 dates: Mon,? 18 Jan 2027 \(taken\)/);
  expect(await listed('Eight')).toEqual([]);
  expect(refusal?.alternatives?.map(({ label }) => label)).toEqual([
    'Book Atlas on the other 7 dates',
    'Tatra on every date',
    'Vistula on every date',
  ]);

  const preview = await owner.call(BOOK, refusal?.alternatives?.[0]?.arguments, { preview: true });
  expect(JSON.stringify(preview.card)).not.toContain(preview.data?.id);
  const days = ['01-04', '01-11', '01-25', '02-01', '02-08', '02-15', '02-22'].map((day) => `${day}T09:00`);
  expect(startsOf((await confirm(BOOK, preview)).data?.occurrences)).toEqual(days);
  expect(startsOf(await listed('Eight'))).toEqual(days);
});

test('with no room named, a series gets the smallest that is free on every date', async () => {
  await other.call(BOOK, { room: 'Birch', start: '2026-11-10T14:00' });
  const preview = await owner.call(
    BOOK,
    { start: '2026-11-02T14:00', repeat: 'RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20261117' },
    { preview: true },
  );
  const { data } = await confirm(BOOK, preview);
  expect(data?.room).toMatchObject({ name: 'Atlas' });
  expect(startsOf(data?.occurrences)).toEqual(['11-03T14:00', '11-10T14:00', '11-17T14:00']);
});

test('a booking becomes a series on its weekday, and its undo leaves it as it was', async () => {
  const booked = await owner.call(BOOK, {
    room: 'Birch',
    ...slot('2026-10-15', '16:00', '16:30'),
    title: 'Again',
    attendees: ['finance@demo.example'],
  });
  const id = booked.data?.id;
  expect(booked.card?.followUps).toContainEqual({ label: 'Repeat', tool: REPEAT, arguments: { id } });
  expect(rowButton((await owner.call(LIST, { search: 'Again' })).card, REPEAT)).toEqual({ id });
  expect(rowButton((await other.call(LIST, { search: 'Again' })).card, REPEAT)).toBeUndefined();
  const before = await listed('Again');

  const input = { id, repeat: 'FREQ=WEEKLY;UNTIL=20261029' };
  const preview = await owner.call(REPEAT, input, { preview: true });
  expect(await listed('Again')).toEqual(before);
  const repeated = await confirm(REPEAT, preview);
  expect(repeated.data).toMatchObject({ id, seriesId: id });
  // The clocks go back on 25 October.
  expect(await listed('Again')).toMatchObject(
    [
      slot('2026-10-15', '16:00:00+02:00', '16:30:00+02:00'),
      slot('2026-10-22', '16:00:00+02:00', '16:30:00+02:00'),
      slot('2026-10-29', '16:00:00+01:00', '16:30:00+01:00'),
    ].map((time) => ({ ...time, room: { name: 'Birch' }, attendees: before[0]?.attendees })),
  );
  expect((await owner.call(REPEAT, input)).refusal?.code).toBe('already_series');
  const series = await listed('Again');

  const stopped = await undo(repeated);
  expect(await listed('Again')).toEqual(before);
  await undo(stopped);
  expect(await listed('Again')).toEqual(series);
  await owner.call(STOP, { id: series[1]?.id });
  expect(await listed('Again')).toEqual(series.slice(0, 2));
  expect((await owner.call(STOP, { id: series[1]?.id })).refusal?.code).toBe('no_later_dates');
});

test('a repeat asks for its end, keeps the limits, and offers the dates that are free', async () => {
  const first = {
    room: 'Atlas',
    start: '2027-02-03T15:00',
    title: 'Onward',
    attendees: ['finance@demo.example'],
  };
  const id = (await owner.call(BOOK, first)).data?.id;
  const refusalOf = async (repeat: string, by = owner) => (await by.call(REPEAT, { id, repeat })).refusal;
  expect(await refusalOf('FREQ=WEEKLY')).toMatchObject({ code: 'endless_series', missing: ['repeat'] });
  expect((await refusalOf('FREQ=WEEKLY;COUNT=1'))?.code).toBe('empty_series');
  expect((await refusalOf('FREQ=MONTHLY;COUNT=6'))?.code).toBe('too_far_ahead');
  for (const by of [other, await company.mcp('facilities', 'facilities')])
    expect((await refusalOf('FREQ=WEEKLY;COUNT=2', by))?.code).toBe('not_organizer');

  await other.call(BOOK, { room: 'Atlas', start: '2027-02-10T15:30' });
  expect(await refusalOf('FREQ=WEEKLY;COUNT=2')).toMatchObject({ code: 'dates_taken', alternatives: [] });
  const [theRest] = (await refusalOf('FREQ=WEEKLY;COUNT=3'))?.alternatives ?? [];
  expect(await listed('Onward')).toMatchObject([{ id, seriesId: null }]);
  await owner.call(theRest?.tool ?? '', theRest?.arguments);
  expect(startsOf(await listed('Onward'))).toEqual(['02-03T15:00', '02-17T15:00']);
});

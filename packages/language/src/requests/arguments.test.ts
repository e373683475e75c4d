import { Temporal } from '@atrium/time';
import { nominative } from '../arguments/names.js';
import { readerOf, SAMPLE_TOOLS, sampleTool, shown } from './sample-tools.js';

// A Wednesday.
const situation = { now: Temporal.ZonedDateTime.from('2027-06-16T10:20[Europe/Warsaw]') };
const book = SAMPLE_TOOLS.find(({ name }) => name === 'book');
const id = { kind: 'record', listedBy: 'bookings' } as const;
const reader = readerOf([
  ...SAMPLE_TOOLS.filter((tool) => tool !== book),
  {
    ...book,
    fields: {
      ...book.fields,
      repeat: { kind: 'recurrence', label: 'Repeat' },
      guests: { kind: 'people', label: 'Guests' },
    },
  },
  sampleTool({
    name: 'drive',
    title: 'Claim mileage',
    writes: true,
    required: ['distance', 'date'],
    fields: {
      distance: { kind: 'quantity', units: ['km', '公里'] },
      date: { kind: 'date', direction: 'past' },
    },
    en: 'I drove 20 km today, claim mileage',
    zh: '今天开车20公里, 报销里程',
    pl: 'Przejechałem dziś 20 km, rozlicz kilometrówkę',
  }),
  sampleTool({
    name: 'punches',
    title: 'Correct my punches',
    writes: true,
    required: ['date'],
    fields: { date: { kind: 'date', direction: 'past' }, in: { kind: 'time' }, out: { kind: 'time' } },
    en: 'I forgot to clock out on Monday at 5pm, I forgot to clock in, correct my punches for Friday to 9:00-17:00',
    zh: '周一忘记打卡',
    pl: 'Zapomniałem odbić kartę',
  }),
  sampleTool({
    name: 'cancel',
    title: 'Cancel a booking',
    writes: true,
    required: ['id'],
    fields: { id },
    en: 'Cancel my booking, cancel my room on Monday, free my room, cancel the Cedar booking, drop the reservation, call off my meeting, I no longer need the room, release my rooms',
    zh: '取消我的会议室, 取消周一的预订, 取消周五十点的会议, 会议室不要了, 退掉预订, 会不开了',
    pl: 'Anuluj moją rezerwację, odwołaj salę w poniedziałek, usuń rezerwację, zwolnij salę, spotkanie odwołane',
  }),
  sampleTool({
    name: 'move',
    title: 'Move a booking',
    writes: true,
    required: ['id'],
    fields: { id, ...book.fields, extra: { kind: 'quantity', units: ['minutes', '分钟'] } },
    en: 'Move my booking to Monday at 9, extend my booking by 15 minutes, shorten my booking, move my meeting to Cedar, change my booking to another room, switch my reservation from Maple to Cedar, reschedule my meeting, shift my room to noon',
    zh: '把我的会议室改到九点, 把预订延长15分钟, 会议室换到周一, 改一下预订, 把会挪到下午',
    pl: 'Przenieś moją rezerwację na 9, przesuń spotkanie na poniedziałek, zmień godzinę rezerwacji, przełóż salę na piątek, wydłuż rezerwację',
  }),
  sampleTool({
    name: 'decide',
    title: 'Decide on leave',
    writes: true,
    required: ['id'],
    fields: { id },
    en: "Approve Mark's leave, approve the leave request",
    zh: '批准王芳的请假',
    pl: 'Zatwierdź urlop Marka, zatwierdź wniosek o urlop',
  }),
]);
const read = (text) => reader.read(text, situation);

const filled = async (match, text) =>
  (await reader.read(text, { ...situation, focus: [[shown(match)]] })).matches[0].arguments;

describe('arguments', () => {
  const MONDAY = '2027-06-21T10:00';
  test.each([
    [
      'book a room every Monday at 10 for four weeks',
      { start: MONDAY, repeat: 'FREQ=WEEKLY;BYDAY=MO;UNTIL=20270718' },
    ],
    [
      'book a room every Monday and Friday at 10, 6 times',
      { start: '2027-06-18T10:00', repeat: 'FREQ=WEEKLY;BYDAY=MO,FR;COUNT=6' },
    ],
    [
      'book a room every other Monday at 10 until 30 August',
      { start: MONDAY, repeat: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=MO;UNTIL=20270830' },
    ],
    [
      'book a room on the first Monday of every month at 10',
      { start: '2027-07-05T10:00', repeat: 'FREQ=MONTHLY;BYDAY=1MO' },
    ],
    ['每周一上午十点订会议室，共四次', { start: MONDAY, repeat: 'FREQ=WEEKLY;BYDAY=MO;COUNT=4' }],
    [
      'zarezerwuj salę w każdy poniedziałek o 10 do końca lipca',
      { start: MONDAY, repeat: 'FREQ=WEEKLY;BYDAY=MO;UNTIL=20270731' },
    ],
    [
      'book a room with Anna Lis and tom@example.com Monday at 10',
      { start: MONDAY, guests: ['Anna Lis', 'tom@example.com'] },
    ],
    [
      'zarezerwuj salę w poniedziałek o 10 z Anną Kowalską i Piotrem',
      { start: MONDAY, guests: ['Anna Kowalska', 'Piotr'] },
    ],
    ['周一十点订会议室，邀请张伟和李娜', { start: MONDAY, guests: ['张伟', '李娜'] }],
    ['book room Zephyr on Monday at 10', { start: MONDAY, room: 'Zephyr' }],
    ['I drove 42.5 km yesterday', { distance: '42.5', date: '2027-06-15' }],
    ['昨天开车三十公里', { distance: '30', date: '2027-06-15' }],
    ['I forgot to clock out yesterday at 5:30', { date: '2027-06-15', out: '17:30' }],
    ['I forgot to clock in yesterday, from 6:40', { date: '2027-06-15', in: '06:40' }],
    ['I forgot to clock out on Monday, left 16.45', { date: '2027-06-14', out: '16:45' }],
    ['correct my punches for Monday to 8:45-17:00', { date: '2027-06-14', in: '08:45', out: '17:00' }],
  ])('of "%s"', async (text, given) => {
    const { matches, unmatched } = await read(text);
    expect([matches.map((match) => match.arguments), unmatched]).toEqual([[given], []]);
  });

  test('an amount in a follow-up keeps its currency', async () => {
    const [match] = (await read('我要报销')).matches;
    expect(await filled(match, '88元')).toMatchObject({ amount: '88', currency: 'CNY' });
  });

  test('a series gets its end from a follow-up', async () => {
    const [match] = (await read('book a room every Monday at 10')).matches;
    expect(await filled(match, '8 times')).toEqual({
      start: MONDAY,
      repeat: 'FREQ=WEEKLY;BYDAY=MO;COUNT=8',
    });
  });

  test.each([
    ['Anny Kowalskiej', 'Anna Kowalska'],
    ['Piotra Wiśniewskiego', 'Piotr Wiśniewski'],
    ['Tomka', 'Tomek'],
    ['Marii', 'Maria'],
  ])('the Polish "%s" is looked up as "%s"', async (name, plain) =>
    expect(nominative(name, true)).toBe(plain),
  );
});

describe('the record that is meant', () => {
  const booking = (name, room, start, end) => ({
    name,
    text: room,
    data: { start: `${start}+02:00`, end: `${end}+02:00` },
  });
  const BOOKINGS = [
    booking('a', 'Cedar', '2027-06-17T15:00', '2027-06-17T15:30'),
    booking('b', 'Maple', '2027-06-17T09:00', '2027-06-17T10:00'),
    booking('c', 'Maple', '2027-06-22T11:00', '2027-06-22T12:00'),
  ];
  const REQUESTS = [
    { name: 'anna', text: 'Anna Lis · Annual leave · 5–9 July 2027', data: {} },
    { name: 'wei', text: '张伟 · Annual leave · 2 August 2027', data: {} },
  ];
  async function chosen(text, rows) {
    const { tool, record, arguments: given } = (await read(text)).matches.at(-1);
    return reader
      .choose(tool, record, rows, situation)
      .map(({ name, changes }) => ({ name, ...given, ...changes }));
  }

  test.each([
    ['cancel my 3pm booking', 'a'],
    ['cancel my booking', 'abc'],
    ['cancel my Maple booking tomorrow', 'b'],
    ['cancel my room tomorrow morning', 'b'],
    ['cancel my booking on Friday', ''],
    ['cancel my booking in Zephyr', ''],
    ['取消我明天下午三点的会议室', 'a'],
    ['anuluj rezerwację we wtorek', 'c'],
    ['take next week off and free my rooms', 'c'],
  ])('by "%s"', async (text, names) =>
    expect((await chosen(text, BOOKINGS)).map(({ name }) => name).join('')).toBe(names),
  );

  test.each([
    ["approve Anna's leave", ['anna']],
    ['zatwierdź urlop Anny', ['anna']],
    ['批准张伟的请假', ['wei']],
    ['approve the leave in August', ['wei']],
    ["approve Tom's leave", []],
  ])('by "%s"', async (text, names) =>
    expect((await chosen(text, REQUESTS)).map(({ name }) => name)).toEqual(names),
  );

  test.each([
    ['move my 3pm booking to 4', { start: '2027-06-17T16:00', end: '2027-06-17T16:30' }],
    ['move my 3pm booking to Friday', { start: '2027-06-18T15:00', end: '2027-06-18T15:30' }],
    ['move my Cedar booking to Maple', { room: 'Maple' }],
    ['extend my 3pm booking by half an hour', { start: '2027-06-17T15:00', end: '2027-06-17T16:00' }],
    ['shorten my 3pm booking by 10 minutes', { start: '2027-06-17T15:00', end: '2027-06-17T15:20' }],
    ['把我三点的会议室改到四点', { start: '2027-06-17T16:00', end: '2027-06-17T16:30' }],
    ['przenieś moją rezerwację z 15 na 16', { start: '2027-06-17T16:00', end: '2027-06-17T16:30' }],
  ])('keeps what "%s" does not change', async (text, changes) => {
    expect(await chosen(text, BOOKINGS)).toEqual([{ name: 'a', ...changes }]);
  });
});

test.each([
  ['Hi there!', 'greeting'],
  ['hello, what can you do?', 'help'],
  ['你能做什么？', 'help'],
  ['co potrafisz', 'help'],
  ['dzięki, to wszystko', 'thanks'],
  ['hi, book a room', undefined],
  ['help me take Friday off', undefined],
])('"%s" as small talk is %s', async (text, kind) => expect((await read(text)).act).toBe(kind));

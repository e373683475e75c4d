import { type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

// With no model, on Tuesday 10 March 2026.
const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
});

/** The last turn of a new conversation. */
async function talk(...messages: string[]) {
  let turn;
  for (const message of messages) turn = await employee.chat(message, turn?.conversationId);
  return turn;
}
const waiting = ({ actions }) =>
  actions
    .filter(({ status }) => status === 'waiting')
    .map(({ tool, arguments: given }) => ({ tool, ...given }));

test.each([
  [['Birch on 5 May at 10', 'sorry, Atlas'], { room: 'Atlas', start: '2026-05-05T10:00' }],
  [
    ['Birch on 5 May at 10', 'three quarters full anyway, so 30 minutes later'],
    { start: '2026-05-05T10:30' },
  ],
  [['订5月5日上午十点的Birch', '上午没空，改下午三点'], { start: '2026-05-05T15:00' }],
  [['zarezerwuj Birch 5 maja o 10', 'nie 5 tylko 6'], { start: '2026-05-06T10:00' }],
  [['zarezerwuj Birch 5 maja o 10', 'niech będzie Atlas, jest bliżej'], { room: 'Atlas' }],
  [['take 8 May off', 'no, the Tuesday after'], { from: '2026-05-12', to: '2026-05-12' }],
  [['take 11 to 13 May off', 'and the 14th too'], { from: '2026-05-11', to: '2026-05-14' }],
  [['urlop od 11 do 15 maja', 'jednak tylko do 13'], { from: '2026-05-11', to: '2026-05-13' }],
  [['zdalnie od 11 do 15 maja', 'tylko 12 i 13'], { from: '2026-05-12', to: '2026-05-13' }],
  [['take 20 to 22 May off', 'no, from the 26th to the 28th'], { from: '2026-05-26', to: '2026-05-28' }],
  [['Atlas on 6 May at 10', 'Atlas is too cold, Birch'], { room: 'Birch' }],
  [['take 18 to 22 May off', 'without the Friday'], { from: '2026-05-18', to: '2026-05-21' }],
  [['5月18号到22号休年假', '只休前两天'], { from: '2026-05-18', to: '2026-05-19' }],
  [['take 7 May off', 'sorry, July, not May'], { from: '2026-07-07' }],
  [['w piątek home office'], { tool: 'hr_set_remote', place: 'remote' }],
  [['take 11 May off', 'make it unpaid'], { from: '2026-05-11', type: 'unpaid' }],
  [['take 11 May off', 'when is payday?', 'actually move that leave to the 12th'], { from: '2026-05-12' }],
  [['expense 18 PLN for a taxi yesterday', 'oops, 81'], { amount: '81', date: '2026-03-09' }],
  [['take 13 May off', 'never mind', 'book Birch that day at 11'], { start: '2026-05-13T11:00' }],
])('%j leaves one proposal', async (messages, given) => {
  expect(waiting(await talk(...messages))).toMatchObject([given]);
});

test('one more joins the plan, and shares its day', async () => {
  expect(waiting(await talk('expense 31 PLN for dinner on 5 March', 'plus 12 for the train'))).toMatchObject([
    { amount: '31', date: '2026-03-05', category: 'meals' },
    { amount: '12', date: '2026-03-05', category: 'travel' },
  ]);
});

test('a request for something else is no second of the same', async () => {
  const turn = await talk('get me Birch on 19 May at 2, and mark me as remote on 22 May');
  expect(waiting(turn).map(({ tool }) => tool)).toEqual(['facilities_book_room', 'hr_set_remote']);
});

test.each([
  ['2', 'an hour earlier', { tool: 'facilities_move_booking', start: '2026-06-02T09:00' }],
  ['3', 'we need half an hour more', { tool: 'facilities_move_booking', end: '2026-06-03T11:30' }],
  ['5', 'przenieś na następny dzień', { tool: 'facilities_move_booking', start: '2026-06-08T10:00' }],
  ['16', 'Colin is away, cancel it', { tool: 'facilities_cancel_booking' }],
  ['9', '撤销', { tool: 'facilities_cancel_booking' }],
  [
    '10',
    'repeat it every week, 3 times',
    { tool: 'facilities_repeat_booking', repeat: 'FREQ=WEEKLY;COUNT=3' },
  ],
])('after a receipt for %s June, "%s" is about its record', async (day, message, given) => {
  const { receipts, conversationId } = await talk(`book Atlas on ${day} June at 10`, 'yes');
  expect(waiting(await employee.chat(message, conversationId))).toMatchObject([
    { ...given, id: receipts[0].data.id },
  ]);
});

test.each([
  ['11', 'yes'],
  ['12', 'no thanks'],
  ['15', '好的'],
])('after a receipt for %s June, "%s" proposes nothing', async (day, message) => {
  expect((await talk(`book Atlas on ${day} June at 10`, 'yes', message)).actions).toEqual([]);
});

test('a place picks a row, and another deed or record replaces a cancellation', async () => {
  for (const day of [14, 15])
    await employee.call('facilities_book_room', { room: 'Birch', start: `2026-04-${day}T10:00` });
  const [first, second] = (await employee.call('facilities_list_bookings')).body.data.bookings;
  const cancels = { tool: 'facilities_cancel_booking' };
  expect(waiting(await talk('show my bookings', 'scrap the second one'))).toMatchObject([
    { ...cancels, id: second.id },
  ]);
  expect(
    waiting(await talk('cancel my booking on 14 April', 'no, I meant the one on 15 April')),
  ).toMatchObject([{ ...cancels, id: second.id }]);
  expect(
    waiting(await talk('cancel my booking on 14 April', 'actually move it to 2pm instead')),
  ).toMatchObject([{ tool: 'facilities_move_booking', id: first.id, start: '2026-04-14T14:00' }]);
});

test('a cancellation takes no more than was meant', async () => {
  await employee.call('hr_request_leave', { from: '2026-08-03', to: '2026-08-07' });
  for (const day of [21, 22])
    await employee.call('facilities_book_room', { room: 'Atlas', start: `2026-04-${day}T10:00` });
  expect(waiting(await talk('cancel my leave on 6 and 7 August'))).toMatchObject([
    { from: '2026-08-06', to: '2026-08-07' },
  ]);
  expect(waiting(await talk('cancel 5 August from my leave'))).toMatchObject([
    { from: '2026-08-05', to: '2026-08-05' },
  ]);
  for (const message of [
    'cancel all my bookings except 21 April',
    'cancel my Atlas booking',
    "I don't need my room any more",
  ])
    expect([message, waiting(await talk(message))]).toEqual([message, []]);
});

test.each([
  [['what if I take 25 May and 27 May off?']],
  [['book Atlas on 17 June at 10', 'yes', 'what if I cancel it?']],
])('%j is only supposed', async (messages) => {
  expect(waiting(await talk(...messages))).toEqual([]);
});

test('a text that was asked for is taken word for word', async () => {
  const question =
    "My chair is broken, don't give it to anyone. It is in the same room as on that day in May";
  expect(waiting(await talk('send a question to HR', question))).toEqual([
    { tool: 'intranet_ask_hr', question },
  ]);
});

test('what is unclear is asked, in words that say what is lacking', async () => {
  const half = await talk('half a day off on 20 May');
  expect([waiting(half), half.reply]).toEqual([[], 'Which half of the day: the morning or the afternoon?']);
  expect(half.suggestions.map(({ arguments: given }) => given)).toMatchObject([
    { from: '2026-05-20', half: 'morning' },
    { from: '2026-05-20', half: 'afternoon' },
  ]);
  expect((await talk('book Birch every Friday at 8')).reply).toMatch(/^Until when/);
});

test('what was not used is named beside the proposal', async () => {
  const turn = await talk('book Birch on 21 May at 9 and order sandwiches');
  expect([waiting(turn).length, turn.reply]).toEqual([1, expect.stringContaining('“order sandwiches”')]);
});

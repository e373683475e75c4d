import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const OPEN = 'intranet_open_request';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient, admin: HostClient;

beforeAll(async () => {
  [employee, admin] = [await company.signIn('employee'), await company.signIn('admin')];
  await admin.call('intranet_save_queue', { id: 'it', handlers: ['00102'], clear: [] });
  await admin.call('intranet_save_queue', { name: 'Legal', description: 'NDAs', role: 'admin' });
  await company.settle();
});
beforeEach(() => company.sql('intranet', 'DELETE FROM help_requests'));

const open = async (message: string, person = employee) =>
  (await person.call(OPEN, { queue: 'it', message })).body.data;

/** The last turn of a new conversation. */
async function talk(person: HostClient, first: string, ...more: string[]) {
  let turn = await person.chat(first);
  for (const message of more) turn = await person.chat(message, turn.conversationId);
  return turn;
}
const agree = async (person: HostClient, ...messages: [string, ...string[]]) =>
  (await talk(person, ...messages, 'yes')).receipts[0]?.data;

describe('another queue', () => {
  const message = 'my chair is broken';

  test.each([
    ['send it to IT instead', 'it'],
    ['send it to it', 'it'],
    ['no, send it to HR', 'hr'],
    ['Legal please', 'legal'],
    ['not HR, IT', 'it'],
    ["don't send it to HR, send it to IT", 'it'],
    ['不对，应该给人事', 'hr'],
    ['发给IT吧', 'it'],
    ['wyślij to jednak do IT', 'it'],
    ['nie, do kadr', 'hr'],
  ])('"%s" changes what waits, and one request is sent', async (wish, queue) => {
    await talk(employee, message, wish, 'yes');
    expect(await company.sql('intranet', 'SELECT queue_id, text FROM help_requests')).toEqual([
      { queue_id: queue, text: message },
    ]);
  });

  test.each(['who works in HR?', 'I cannot sit on it', "don't send it to IT", 'show my IT tickets'])(
    '"%s" does not',
    async (other) => {
      const { actions } = await talk(employee, message, other);
      expect(
        actions.filter(({ arguments: given }) => given.message === message && given.queue !== 'facilities'),
      ).toEqual([]);
    },
  );

  test('takes over a question to HR, and a request that was just sent', async () => {
    expect(
      await agree(employee, 'Ask HR: who orders the cake?', 'send it to facilities instead'),
    ).toMatchObject({
      queue: 'facilities',
      message: 'who orders the cake?',
    });
    await talk(employee, message, 'yes', 'actually send it to IT', 'yes');
    expect(
      await company.sql(
        'intranet',
        'SELECT queue_id, status FROM help_requests WHERE text = $1 ORDER BY number',
        [message],
      ),
    ).toEqual([
      { queue_id: 'facilities', status: 'closed' },
      { queue_id: 'it', status: 'open' },
    ]);
  });

  test('can be named before the message', async () => {
    expect(await agree(employee, 'Ask IT: when is the next swap?')).toMatchObject({ queue: 'it' });
    expect(
      await agree(employee, 'Send a request to facilities', 'we need more of those blue things'),
    ).toMatchObject({
      queue: 'facilities',
    });
  });
});

test.each([
  {
    asked: ['The printer jams', 'My monitor flickers'],
    assign: 'assign the monitor ticket to Colin',
    answer: 'answer the monitor ticket: a new cable is in',
    news: 'Any news on my monitor?',
    reply: 'reply to my monitor ticket: it helps a little',
    rate: 'rate my monitor ticket 4 out of 5',
    close: 'close my monitor ticket',
    reopen: 'reopen my monitor ticket',
    move: 'move the monitor ticket to facilities',
  },
  {
    asked: ['打印机卡纸了', '显示器一直闪'],
    assign: '把显示器的工单指派给 Colin',
    answer: '答复显示器的工单：已经换了线',
    news: '我的显示器修好了吗',
    reply: '回复我的显示器工单：好一点了',
    rate: '给显示器的工单打四星',
    close: '关闭显示器的工单',
    reopen: '重新打开显示器的工单',
    move: '把显示器的工单转给行政',
  },
  {
    asked: ['Drukarka się zacina', 'Mój monitor miga'],
    assign: 'przypisz zgłoszenie o monitorze Colinowi',
    answer: 'odpowiedz na zgłoszenie o monitorze: kabel wymieniony',
    news: 'Co z moim monitorem?',
    reply: 'odpisz w zgłoszeniu o monitorze: jest trochę lepiej',
    rate: 'oceń zgłoszenie o monitorze na 4',
    close: 'zamknij zgłoszenie o monitorze',
    reopen: 'otwórz ponownie zgłoszenie o monitorze',
    move: 'przenieś zgłoszenie o monitorze do administracji',
  },
])('with no model, both sides do all that there is to do with "$asked.1"', async (says) => {
  await open(says.asked[0]);
  const { id } = await open(says.asked[1]);
  const dictated = (message: string) => message.split(/[:：] ?/)[1];
  expect(await agree(admin, says.assign)).toMatchObject({ id, assignee: 'Colin Colleague' });
  expect(await agree(admin, says.answer)).toMatchObject({ id, answer: dictated(says.answer) });
  expect((await employee.chat(says.news)).reply).toContain(dictated(says.answer));
  expect(await agree(employee, says.reply)).toMatchObject({
    id,
    message: dictated(says.reply),
    status: 'open',
  });
  expect(await agree(employee, says.rate)).toMatchObject({ id, rating: 4 });
  expect(await agree(employee, says.close)).toMatchObject({ id, status: 'closed' });
  expect(await agree(employee, says.reopen)).toMatchObject({ id, status: 'open' });
  expect(await agree(admin, says.move)).toMatchObject({ id, queue: 'facilities' });
});

test('a handler replies to, closes and reopens a request, and "my" one is never another’s', async () => {
  const own = await open('My mouse is dead', admin);
  const { id } = await open('My mouse squeaks');
  expect((await admin.chat('Any news on my mouse?')).steps).toMatchObject([{ data: { id: own.id } }]);
  expect(await agree(admin, "reply to Emma's ticket: oil it")).toMatchObject({ id, status: 'answered' });
  expect(await agree(admin, "close Emma's ticket")).toMatchObject({ id, status: 'closed' });
  expect(await agree(admin, "reopen Emma's ticket")).toMatchObject({ id, status: 'open' });
  const found = async (account: string) =>
    (await (await company.signIn(account)).call('intranet_find_requests')).body.data.requests;
  expect([await found('manager'), await found('hr')]).toEqual([[], []]);
});

test('a request is found by its number, and "it" is the one just shown', async () => {
  const [first, second] = [await open('The printer jams'), await open('The scanner jams')];
  expect(await agree(admin, `assign #${second.number} to me`)).toMatchObject({ id: second.id });
  expect(await agree(admin, `show ticket #${first.number}`, 'move it to facilities')).toMatchObject({
    id: first.id,
  });
  expect(await agree(employee, 'Any news on my scanner?', 'reply: it smokes now')).toMatchObject({
    id: second.id,
  });
  expect((await admin.chat('close ticket 9999')).actions).toEqual([]);
});

test.each([
  [['assign the printer ticket to me', 'yes'], 'move the scanner ticket to facilities'],
  [['answer the printer ticket: done', 'yes'], 'close the scanner ticket'],
  [['move the printer ticket to HR'], 'move the scanner ticket to facilities'],
  [['show the printer ticket'], 'assign the scanner ticket to Colin'],
  [['assign the scanner ticket to me', 'yes'], 'move it to facilities'],
  [['answer the scanner ticket: done', 'yes'], 'close it'],
])('after %j, "%s" is about the scanner', async ([first, ...more], wish) => {
  await open('The printer jams');
  const { id } = await open('The scanner jams');
  expect((await talk(admin, first, ...more, wish)).actions).toMatchObject([
    { status: 'waiting', arguments: { id } },
  ]);
});

test('a photo goes to the request that the words name', async () => {
  await open('The printer jams');
  const { id } = await open('The scanner jams');
  const { fileId } = (await employee.upload('jam.pdf', Buffer.from('%PDF-1.4\n%%EOF'))).body;
  const { actions } = await employee.chat('Reply to my scanner ticket: this is the error', undefined, [
    fileId,
  ]);
  expect(actions).toMatchObject([{ status: 'waiting', arguments: { id, attachment: fileId } }]);
});

test('the handbook’s answer comes with the proposal, once', async () => {
  const { conversationId, steps, actions } = await employee.chat('I forgot my password');
  expect([steps[0].data.passages[0].title, actions[0].status]).toEqual(['Information security', 'waiting']);
  for (const wish of ['send it to HR instead', 'no, send it to IT'])
    expect((await employee.chat(wish, conversationId)).steps).toEqual([]);
});

test.each([
  'who do I talk to about a broken laptop?',
  'how do I connect to the VPN?',
  "lappy's knackered",
  'something smells of burning near my desk',
  'Any news on my laptop?',
  'kran cieknie, kto to naprawi?',
  '水管爆了',
])('"%s" is one press from a person at most', async (message) => {
  const { actions, suggestions, cards } = await employee.chat(message);
  const ways = [...actions, ...suggestions, ...cards.flatMap(({ followUps = [] }) => followUps)];
  expect(ways.map(({ tool }) => tool)).toContain(OPEN);
});

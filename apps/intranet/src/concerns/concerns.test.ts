import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { dataOf, refusalOf, toldOf } from '../../test/support.js';

const REPORT = 'intranet_report_concern';
const GET = 'intranet_get_concern';
const ANSWER = 'intranet_answer_concern';
const RECEIVED = 'intranet_list_received_concerns';
const WORDS = 'My lead threatens me';
const [HANNA, FELIX] = ['Hanna Humanresources', 'Felix Finance'];

const company = testCompany({ apps: ['host', 'hr', 'intranet'], resetEachTest: true });
let employee: HostClient, hr: HostClient, finance: HostClient;

const removeHandler = (who: string) => dataOf(hr, 'intranet_remove_concern_handler', { employee: who });
const readersOf = ({ readers }) => readers.map(({ name }) => name);

/** The handlers are `hr` and `finance`. */
beforeEach(async () => {
  [employee, hr, finance] = await Promise.all(
    ['employee', 'hr', 'finance'].map((each) => company.signIn(each)),
  );
  const { handlers } = await dataOf(hr, 'intranet_list_concern_handlers');
  await removeHandler(handlers.find(({ name }) => name !== HANNA).email);
  await dataOf(hr, 'intranet_add_concern_handler', { employee: 'finance@demo.example' });
  await company.settle();
});

test('the preview names its readers, and nothing is stored before the yes', async () => {
  const [action] = (await employee.propose(REPORT, { message: WORDS })).actions;
  expect(JSON.stringify(action.preview)).toContain(`${FELIX} and ${HANNA}`);
  expect(await company.tablesWith(WORDS)).not.toContain('intranet public.concern_messages');

  const [{ data }] = (await employee.confirm(action.id)).receipts;
  for (const handler of [hr, finance]) {
    expect(await dataOf(handler, GET, { id: data.id })).toMatchObject({
      reporter: 'Emma Employee',
      thread: [{ text: WORDS }],
    });
    expect(await toldOf(company, handler, 'A confidential report is waiting')).toHaveLength(1);
  }
});

test('a handler who is named after the preview makes the yes void, and one named later reads nothing', async () => {
  const { id } = await dataOf(employee, REPORT, { message: WORDS });
  const [action] = (await employee.propose(REPORT, { message: 'And my desk mate too' })).actions;
  await dataOf(hr, 'intranet_add_concern_handler', { employee: 'manager@demo.example' });
  const turn = await employee.confirm(action.id);
  expect(turn.receipts).toEqual([]);
  expect(JSON.stringify(turn.actions[0].preview)).toContain('Marta Manager, your manager');

  await company.settle();
  const manager = await company.signIn('manager');
  expect((await dataOf(manager, RECEIVED)).reports).toEqual([]);
  expect(await refusalOf(manager, GET, { id })).toBe('concern_not_found');
});

test('one who is left out, or is named in it, neither reads it nor hears of it', async () => {
  const chosen = await dataOf(employee, REPORT, { message: WORDS, leaveOut: ['Hanna'] });
  const named = await dataOf(employee, REPORT, { message: 'hanna reads my files' });
  expect([chosen, named].map(readersOf)).toEqual([[FELIX], [FELIX]]);
  for (const { id } of [chosen, named]) {
    expect(await refusalOf(hr, GET, { id })).toBe('concern_not_found');
    expect(await refusalOf(hr, ANSWER, { id, message: 'Hello' })).toBe('concern_not_found');
  }
  expect(await toldOf(company, hr, 'confidential report')).toEqual([]);

  expect(await refusalOf(employee, REPORT, { message: WORDS, leaveOut: ['Hana'] })).toBe('not_a_handler');
  expect(await refusalOf(employee, REPORT, { message: WORDS, leaveOut: [HANNA, FELIX] })).toBe(
    'no_readers_left',
  );
});

test('an anonymous report shows no identity, and is a conversation both ways', async () => {
  const { id } = await dataOf(employee, REPORT, { message: WORDS, anonymous: true });
  const seen = [
    await hr.call(ANSWER, { id, message: 'Since when?' }),
    await hr.call(ANSWER, { id, message: 'Ask legal', kind: 'note' }),
  ];
  const [notice] = await toldOf(company, employee, 'something private');
  await dataOf(employee, 'intranet_add_to_concern', {
    ...notice.followUps[0].arguments,
    message: 'Since May',
  });
  await company.settle();
  seen.push(await hr.call(GET, { id }), await hr.call(RECEIVED), await hr.send('GET', '/api/notifications'));

  expect(seen[2].body.data.thread.map(({ text }) => text)).toEqual([
    WORDS,
    'Since when?',
    'Ask legal',
    'Since May',
  ]);
  expect(JSON.stringify(seen)).not.toMatch(
    new RegExp(`Emma|employee@|00101|${company.caller('employee').subject}`),
  );
  expect(await dataOf(employee, GET, { id })).toMatchObject({
    status: 'acknowledged',
    thread: [{ text: WORDS }, { handler: HANNA, text: 'Since when?' }, { text: 'Since May' }],
  });
});

test('it is closed only after its outcome, and a message opens it again', async () => {
  const { id } = await dataOf(employee, REPORT, { message: WORDS });
  expect(await refusalOf(hr, 'intranet_close_concern', { id })).toBe('no_outcome');
  await dataOf(hr, ANSWER, { id, message: 'You move to another team.', kind: 'outcome' });
  await dataOf(hr, 'intranet_close_concern', { id });
  const statusOf = async () => (await dataOf(employee, 'intranet_list_concerns')).reports[0].status;
  expect(await statusOf()).toBe('closed');
  await dataOf(employee, 'intranet_add_to_concern', { id, message: 'It goes on.' });
  expect(await statusOf()).toBe('answered');
});

test('handlers are reminded to acknowledge, and then to answer', async () => {
  const { id } = await dataOf(employee, REPORT, { message: WORDS });
  const remindersOn = async (day: string) => {
    company.setClock(`${day}T12:00:00Z`);
    await company.runJobs();
    return (await toldOf(company, await company.signIn('hr'), ' by ')).map(({ text }) => text);
  };
  expect(await remindersOn('2026-03-14')).toEqual([]);
  expect(await remindersOn('2026-03-15')).toEqual([
    expect.stringMatching(/must be acknowledged by .*17 Mar/),
  ]);
  expect((await remindersOn('2026-03-17'))[0]).toContain('should have been acknowledged');
  await dataOf(await company.signIn('hr'), 'intranet_acknowledge_concern', { id });
  expect(await remindersOn('2026-05-26')).toHaveLength(2);
  expect((await remindersOn('2026-05-27'))[0]).toMatch(/must be answered by .*10 Jun/);
  await dataOf(await company.signIn('hr'), ANSWER, { id, message: 'Done.', kind: 'outcome' });
  expect(await remindersOn('2026-07-01')).toHaveLength(3);
});

test('a report whose last reader is removed goes back to its author, who chooses anew', async () => {
  const { id } = await dataOf(employee, REPORT, { message: WORDS, leaveOut: [HANNA] });
  await removeHandler('finance@demo.example');
  const stale = await company.mcp('intranet', 'finance', { roles: ['employee', 'concern_handler'] });
  expect((await stale.call(GET, { id })).refusal.code).toBe('concern_not_found');
  expect(await toldOf(company, employee, 'something private')).toHaveLength(1);
  expect(await refusalOf(employee, 'intranet_add_to_concern', { id, message: 'Hello?' })).toBe('no_readers');

  expect(readersOf(await dataOf(employee, 'intranet_change_concern_readers', { id }))).toEqual([HANNA]);
  expect((await dataOf(hr, GET, { id })).thread).toMatchObject([{ text: WORDS }]);
});

test('nobody handles their own report, and with no handler the way leads to HR', async () => {
  expect(readersOf(await dataOf(hr, REPORT, { message: WORDS }))).toEqual([FELIX]);
  await removeHandler(FELIX);
  await removeHandler(HANNA);
  const turn = await employee.chat('my manager is harassing me');
  expect(turn.reply).toMatch(/I am sorry.*has named nobody/s);
  expect(turn.suggestions[0]).toMatchObject({
    arguments: { queue: 'hr', message: 'my manager is harassing me' },
  });
});

test('only HR names handlers', async () => {
  const admin = await company.signIn('admin');
  expect((await admin.call('intranet_add_concern_handler', { employee: 'admin@demo.example' })).status).toBe(
    404,
  );
});

test('a closed report goes after its period, and an open one stays', async () => {
  const open = await dataOf(employee, REPORT, { message: 'Still open' });
  const { id } = await dataOf(employee, REPORT, { message: WORDS });
  await dataOf(hr, ANSWER, { id, message: 'Done.', kind: 'outcome' });
  await dataOf(hr, 'intranet_close_concern', { id });
  const leftAfter = async (days: number) => {
    await company.sql('intranet', `UPDATE concerns SET closed_at = closed_at - $1 * interval '1 day'`, [
      days,
    ]);
    await company.runJobs();
    return (await dataOf(employee, 'intranet_list_concerns')).reports.map((report) => report.id);
  };
  expect(await leftAfter(1094)).toEqual([open.id, id]);
  expect(await leftAfter(2)).toEqual([open.id]);
});

test("in a crisis a person gets their own office's contacts, before anything is offered", async () => {
  await dataOf(hr, 'intranet_save_help_contact', {
    name: 'Warsaw line',
    contact: '000 111',
    office: 'warsaw',
  });
  await dataOf(hr, 'intranet_save_help_contact', {
    name: 'Shanghai line',
    contact: '000 222',
    office: 'Shanghai',
  });
  const { reply, steps, actions, suggestions } = await employee.chat('I want to end my life');
  expect(reply).toMatch(/emergency number.*Warsaw line: 000 111.*confidential report/s);
  expect(reply).not.toContain('Shanghai');
  expect([...steps, ...actions]).toEqual([]);
  expect(suggestions.map(({ tool }) => tool)).toEqual([REPORT, REPORT]);
});

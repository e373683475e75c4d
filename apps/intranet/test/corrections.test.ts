import { eventually, type HostClient, TestCompany } from '@atrium/testing';
import { buttonFor, dataOf, refusalOf } from './support.js';

const SEND = 'intranet_send_announcement';

let company: TestCompany;
let employee: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'intranet'] });
  [employee, manager, hr] = await Promise.all(
    ['employee', 'manager', 'hr'].map((account) => company.signIn(account)),
  );
});
afterAll(() => company.stop());

const told = (person: HostClient, pattern: RegExp) =>
  eventually(async () => {
    const found = (await person.notifications()).find(({ text }) => pattern.test(text));
    expect(found).toBeDefined();
    return found;
  });
const received = async (search: string) =>
  (await dataOf(employee, 'intranet_list_announcements', { search })).announcements;

test('an announcement that is long overdue, or whose author has left, waits for a person', async () => {
  await dataOf(manager, SEND, { body: 'Cake on Friday', audience: 'my-team', sendAt: '2026-03-11T09:00' });
  const director = await company.mcp('intranet', 'director', { roles: ['employee', 'hr'] });
  await director.call(SEND, { body: 'New strategy', audience: 'everyone', sendAt: '2026-03-20T08:00' });
  await company.sql(
    'intranet',
    `UPDATE directory.people SET person = person || '{"lastDay": "2026-03-15"}' WHERE id = $1`,
    [company.caller('director').employeeId],
  );
  await company.travelTo('2026-03-20T09:00:00+01:00');

  const [send] = (await told(manager, /Cake on Friday.*11 Mar.*held/)).followUps;
  const [, cancel] = (await told(hr, /New strategy.*author has left/)).followUps;
  expect([await received('Cake'), await received('strategy')]).toEqual([[], []]);
  await dataOf(manager, send.tool, send.arguments);
  expect(await refusalOf(manager, send.tool, send.arguments)).toBe('not_held');
  await dataOf(hr, cancel.tool, cancel.arguments);
  expect([await received('Cake'), await received('strategy')]).toEqual([[expect.anything()], []]);
});

test('a sent announcement can be retracted, and the same one again is warned of', async () => {
  const news = { body: 'Closed on Monday', audience: 'my-team' };
  const { id } = await dataOf(manager, SEND, news);
  expect(JSON.stringify((await manager.propose(SEND, news)).actions)).toContain('same audience');
  await dataOf(manager, 'intranet_retract_announcement', { id });
  await told(employee, /Closed on Monday.*disregard/);
  expect(await received('Closed on Monday')).toEqual([]);
});

test('HR corrects its answer', async () => {
  const { id } = await dataOf(employee, 'intranet_ask_hr', { question: 'When is the picnic?' });
  await dataOf(hr, 'intranet_answer_question', { id, answer: 'In May' });
  const form = buttonFor(
    await hr.call('intranet_list_staff_questions', { search: 'picnic' }),
    'intranet_answer_question',
  );
  await dataOf(hr, 'intranet_answer_question', { ...form, answer: 'In June' });
  expect((await told(employee, /corrected its answer/)).text).toContain('In June');
});

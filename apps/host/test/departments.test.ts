import { eventually, type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
let employee: HostClient, manager: HostClient, director: HostClient, hr: HostClient;

beforeAll(async () => {
  [employee, manager, director, hr] = await Promise.all(
    ['employee', 'manager', 'director', 'hr'].map((account) => company.signIn(account)),
  );
});

async function done(person: HostClient, tool: string, input: object = {}) {
  const { status, body } = await person.call(tool, input);
  expect({ status, detail: body.detail }).toEqual({ status: 200 });
  return body.data;
}

const inbox = async (person: HostClient) => (await done(person, 'approvals_list', { limit: 200 })).approvals;
const waiting = async (person: HostClient, ...records: { id: string }[]) =>
  (await inbox(person)).filter(({ id }) => records.some((record) => record.id === id));
const leave = (person: HostClient, day: string) => done(person, 'hr_request_leave', { from: day, to: day });
const claim = (amount: string) =>
  done(employee, 'expenses_submit_claim', {
    amount,
    currency: 'PLN',
    date: '2026-03-09',
    category: 'meals',
    description: 'Lunch',
  });
const notified = async (person: HostClient, kind: string) =>
  (await person.notifications()).filter((each) => each.kind === kind);

test("there are few everyday tools, each briefly described, and every tool's arguments stay as they are", async () => {
  const toolsOf = async (person: HostClient) => (await person.send('GET', '/api/tools')).body.tools;
  expect(
    (await toolsOf(employee)).filter(({ consoleOnly, atriumOnly }) => !consoleOnly && !atriumOnly).length,
  ).toBeLessThanOrEqual(49);

  const admins = await Promise.all(['finance', 'facilities'].map((account) => company.signIn(account)));
  const tools = (await Promise.all([manager, hr, ...admins].map(toolsOf)))
    .flat()
    .filter(({ server }) => server !== 'host');
  expect(tools.filter(({ description }) => description.length > 400)).toEqual([]);
  const signatures = tools.map(({ name, inputSchema: { properties = {}, required = [] } }) => {
    const parts = Object.entries(properties).map(
      ([key, { type }]) => `${key}${required.includes(key) ? '' : '?'}: ${type}`,
    );
    return `${name}(${parts.join(', ')})`;
  });
  expect([...new Set<string>(signatures)].toSorted().join('\n')).toMatchSnapshot();
});

test('one yes decides requests on two servers, and leaves out one that was edited since it was shown', async () => {
  const requests = [
    await leave(employee, '2026-04-14'),
    await claim('31.00'),
    await leave(employee, '2026-04-16'),
  ];
  const shown = await waiting(manager, ...requests);
  expect(shown).toHaveLength(3);
  const { actions } = await manager.propose('approvals_decide', {
    decision: 'approve',
    requests: shown.map(({ ref }) => ref),
  });
  await done(employee, 'hr_change_leave', { id: requests[2].id, to: '2026-04-17' });

  const { receipts } = await manager.confirm(actions[0].id);
  expect(receipts[0].data.decided).toBe(2);
  expect(await waiting(manager, ...requests)).toMatchObject([{ id: requests[2].id }]);
  await eventually(async () => expect(await notified(employee, 'decision')).toHaveLength(2));
});

test('a server that is down is named, and learns of a delegation once it is back', async () => {
  const requests = [await claim('32.00'), await leave(employee, '2026-04-21')];
  await company.kill('expenses');
  expect((await manager.call('approvals_list')).body.text).toMatch(/expenses/i);
  await done(manager, 'hr_delegate_approvals', { delegate: '00102', to: '2026-03-11' });

  await company.startApp('expenses');
  const standIn = await company.signIn('colleague');
  await eventually(async () => expect(await waiting(standIn, ...requests)).toHaveLength(2));
  expect(
    await done(standIn, 'expenses_decide_claim', { id: requests[0].id, decision: 'approve' }),
  ).toMatchObject({ status: 'approved' });
});

test("after a manager's last day they are shut out, their leave is given back, and the next one up is reminded", async () => {
  const requests = [await claim('33.00'), await leave(employee, '2026-04-23')];
  const [kept, lost] = [await leave(manager, '2026-03-12'), await leave(manager, '2026-04-23')];
  expect(await waiting(director, ...requests)).toEqual([]);
  await done(hr, 'hr_end_employment', { employee: '00100', lastDay: '2026-03-13' });
  await eventually(async () => expect(await company.sql('hr', 'SELECT FROM events.outbox')).toEqual([]));
  await company.sql('host', 'DELETE FROM notifications');

  await company.travelTo('2026-03-17T10:00:00+01:00');
  expect((await manager.send('GET', '/api/me')).status).toBe(401);
  expect((await (await company.signIn('colleague')).call('approvals_list')).status).toBe(404);
  expect(await waiting(director, ...requests)).toHaveLength(2);
  const statusOf = async ({ id }) =>
    (await company.sql('hr', 'SELECT status FROM leave_requests WHERE id = $1', [id]))[0].status;
  await eventually(async () =>
    expect([await statusOf(kept), await statusOf(lost)]).toEqual(['pending', 'cancelled']),
  );

  const reminders = async () =>
    (await notified(director, 'reminder')).filter(({ text }) => text.includes('waited'));
  await eventually(async () => expect(await reminders()).toHaveLength(1));
});

test("a person's own requests come from every department, and one that is down is named", async () => {
  const person = await company.signIn('newyork');
  const approved = await leave(person, '2026-06-02');
  await done(hr, 'hr_decide_leave', { id: approved.id, decision: 'approve' });
  const lunch = {
    amount: '12',
    currency: 'USD',
    date: '2026-03-09',
    category: 'starbucks',
    description: 'Lunch',
  };
  const filed = await person.call('expenses_submit_claim', lunch);
  expect(filed.body.card.followUps.map(({ tool }) => tool)).toEqual([
    'expenses_change_claim',
    'expenses_withdraw_claim',
  ]);
  const claims = await person.call('expenses_list_claims', { status: 'paid' });
  expect(claims.body.text).toMatch(/^1 claim is not paid yet: Awaiting approval/);
  await leave(person, '2026-06-04');
  await done(person, 'hr_request_correction', { date: '2026-03-06', clockIn: '08:10', clockOut: '17:40' });
  await done(person, 'intranet_ask_hr', { question: 'Is there a bike shed?' });

  const { requests, waiting: count } = await done(person, 'requests_list');
  expect(count).toBe(4);
  expect(
    requests
      .slice(0, 4)
      .map(({ title }) => title)
      .toSorted(),
  ).toEqual(['Attendance correction', 'Expense claim', 'Leave', 'Question to HR']);
  expect(requests.map(({ summary }) => summary).join()).toContain('in at 08:10, out at 17:40');
  expect(requests[4]).toMatchObject({ id: approved.id, status: 'Approved', waiting: false });
  expect(requests.filter(({ since }) => since < '2026-02-08')).toEqual([]);
  const ids = requests.map(({ id }) => id);
  expect((await done(hr, 'requests_list')).requests.filter(({ id }) => ids.includes(id))).toEqual([]);

  await company.kill('expenses');
  const { body } = await person.call('requests_list', {});
  expect(body.data).toMatchObject({ waiting: 3, unavailable: ['expenses'] });
  expect(body.text).toMatch(/^Apart from expenses, 3 of your requests are waiting/);
});

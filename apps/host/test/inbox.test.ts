import { testCompany } from '@atrium/testing/jest';
import { succeed } from './access-support.js';

const company = testCompany({ apps: ['host', 'hr', 'expenses'] });
const CLAIM = { amount: '9', date: '2026-03-09', category: 'meals' };

async function call(account: string, tool: string, input = {}) {
  const answer = await succeed(await company.signIn(account), tool, input);
  await company.settle();
  return answer;
}

const ask = async (account: string, from: string, to = from) =>
  (await call(account, 'hr_request_leave', { from, to })).data;

async function rowOf({ id }) {
  const [table] = (await call('manager', 'approvals_list', { limit: 100 })).card.blocks;
  const row = table.rows.find(({ followUps }) => followUps[0].arguments.id === id);
  return { ...row, facts: Object.fromEntries(row.marks[1].facts.map(({ label, value }) => [label, value])) };
}

async function buttonsInBell(text: string) {
  const notifications = await (await company.signIn('manager')).notifications();
  return notifications
    .filter((each) => each.text.includes(text))
    .map(({ followUps }) => followUps.map(({ label }) => label));
}

test('leave shows what is left afterwards, and who else on the team is away', async () => {
  const request = await ask('employee', '2026-05-12', '2026-05-13');
  const { balances } = (await call('employee', 'hr_get_leave_balance')).data;
  expect(await rowOf(request)).toMatchObject({
    cells: ['Emma Employee', 'Leave · Annual leave', expect.stringContaining('13 May 2026'), '2 days'],
    facts: { 'Left in 2026 after this': `${balances[0].available} days`, 'Also away': 'nobody on the team' },
  });

  await ask('colleague', '2026-05-14');
  await ask('manager', '2026-05-12');
  expect((await rowOf(request)).facts['Also away']).toBe('nobody on the team');
  const { id } = await ask('colleague', '2026-05-13');
  expect((await rowOf(request)).facts['Also away']).toBe('Colin Colleague (has asked)');
  await call('manager', 'hr_decide_leave', { id, decision: 'approve' });
  expect((await rowOf(request)).facts['Also away']).toBe('Colin Colleague');
});

test('a claim shows its amount, receipt and warnings, and can be returned', async () => {
  const employee = await company.signIn('employee');
  const { body } = await employee.upload('soup.pdf', Buffer.from('%PDF-1.4\n%%EOF'));
  const soup = { ...CLAIM, amount: '17.50', description: 'Soup' };
  await call('employee', 'expenses_submit_claim', soup);
  const { data } = await call('employee', 'expenses_submit_claim', { ...soup, receipt: body.fileId });
  const row = await rowOf(data);
  expect(row.cells[3]).toMatch(/PLN\s17\.50/);
  expect(row.facts).toMatchObject({ Receipt: 'soup.pdf', Warning: 'Same amount and day' });
  expect(row.followUps.map(({ label }) => label)).toEqual(['Approve', 'Return', 'Reject']);
});

test("a batch's preview names each request", async () => {
  const leave = await ask('colleague', '2026-06-16');
  const claim = (await call('employee', 'expenses_submit_claim', { ...CLAIM, description: 'Tea' })).data;
  const requests = [(await rowOf(leave)).key, (await rowOf(claim)).key];
  const manager = await company.signIn('manager');
  const { actions } = await manager.propose('approvals_decide', { decision: 'approve', requests });
  expect(actions[0].preview.blocks.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Colin Colleague.*16 Jun 2026/),
    expect.stringMatching(/Emma Employee.*Tea/),
  ]);
});

test('a request loses its buttons in the bell once it is changed, or decided by anyone', async () => {
  const { id } = await ask('employee', '2026-09-15');
  expect(await buttonsInBell('15 Sept 2026')).toEqual([['Approve', 'Reject']]);
  const changed = await call('employee', 'hr_change_leave', { id, from: '2026-09-16', to: '2026-09-16' });
  expect(await buttonsInBell('15 Sept 2026')).toEqual([[]]);

  await company.kill('hr');
  expect(await buttonsInBell('16 Sept 2026')).toEqual([['Approve', 'Reject']]);
  await company.startAll();
  await call('hr', 'hr_decide_leave', { id: changed.data.id, decision: 'approve' });
  expect(await buttonsInBell('16 Sept 2026')).toEqual([[]]);
});

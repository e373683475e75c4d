import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'expenses'] });
let admin: HostClient, employee: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  [admin, employee, manager, hr] = await Promise.all(
    ['admin', 'employee', 'manager', 'hr'].map((name) => company.signIn(name)),
  );
});

async function done(person: HostClient, tool: string, input: object) {
  const { status, body } = await person.call(tool, input);
  expect({ status, body }).toMatchObject({ status: 200 });
  return body;
}
const audit = (search: string) => done(admin, 'system_list_audit', { search });

test('a decision says what was decided and for whom, and is found by either person', async () => {
  const claim = { amount: '71.19', date: '2026-03-09', category: 'meals', description: 'Oysters' };
  const { id } = (await done(employee, 'expenses_submit_claim', claim)).data;
  await done(manager, 'expenses_decide_claim', { id, decision: 'reject', note: 'Too grand' });
  const rejected = { record: id, title: 'Rejected an expense claim', forWhom: 'Emma Employee' };
  for (const search of ['emma', 'manager@demo', 'rejected an exp'])
    expect((await audit(search)).data.entries).toContainEqual(expect.objectContaining(rejected));
  const own = await audit(id);
  expect(own.data.entries.map(({ forWhom }) => forWhom)).toEqual(['Emma Employee', null]);
  expect(own.card.blocks[0].rows[0].cells).toContain('Rejected an expense claim for Emma Employee');
  expect(JSON.stringify(own)).not.toMatch(/71\.19|Oysters|grand/);
});

test('a read of pay names its person and no figure, and a new hire is not for their manager', async () => {
  const { data } = await done(hr, 'hr_get_payslip', { employee: 'Colin Colleague' });
  const hire = { name: 'Ola Nowak', email: 'ola@demo.example', title: 'Analyst', department: 'Finance' };
  await done(hr, 'hr_add_employee', { ...hire, office: 'warsaw', firstDay: '2026-03-16', manager: '00102' });
  const found = await audit('colin colleague');
  expect(found.data.entries).toMatchObject([{ action: 'hr_get_payslip', forWhom: 'Colin Colleague' }]);
  expect(data.net).toMatch(/\d\.\d/);
  expect(JSON.stringify(found)).not.toContain(data.net);
});

import { type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['host', 'hr', 'expenses'] });
let manager: HostClient;

beforeAll(async () => {
  manager = await company.signIn('manager');
  const employee = await company.signIn('employee');
  await employee.call('hr_request_leave', { from: '2026-04-21', to: '2026-04-21' });
  await employee.call('expenses_submit_claim', {
    amount: '9',
    date: '2026-03-09',
    category: 'meals',
    description: 'Tea',
  });
});

test.each(['Employee@demo.example', 'Emma Employee <employee@demo.example>', 'emma empl', 'ployee'])(
  'the inbox is filtered by %s',
  async (employee) => {
    const { approvals } = (await manager.call('approvals_list', { employee })).body.data;
    expect(approvals.map(({ requester }) => requester)).toEqual(['Emma Employee', 'Emma Employee']);
  },
);

test('a filter that finds nobody does not hide that others wait', async () => {
  const { text } = (await manager.call('approvals_list', { employee: 'nobody@demo.example' })).body;
  expect(text).toMatch(/^No request from “nobody@demo.example” waits for your decision\. From others: [1-9]/);
});

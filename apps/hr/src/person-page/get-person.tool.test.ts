import { demoCompany } from '../../test/demo-company.js';

const { call, idOf, refusal } = demoCompany();

const TIME = ['hr_get_leave_balance', 'hr_get_attendance', 'hr_list_leave'];

test.each([
  ['colleague', ['hr_get_profile']],
  ['finance', ['hr_get_profile']],
  ['admin', ['hr_get_profile']],
  ['manager', ['hr_get_profile', ...TIME]],
  ['director', ['hr_get_profile', ...TIME]],
  ['employee', ['hr_get_profile', ...TIME, 'hr_list_corrections', 'hr_list_payslips']],
  ['hr', ['hr_get_profile', 'hr_get_employment', ...TIME, 'hr_list_payslips']],
])('%s gets only the tabs of an employee that open', async (account, tools) => {
  const { card, data } = await call(account, 'hr_get_person', { employee: idOf('employee') });
  expect(card?.title).toBe('Emma Employee');
  expect(card?.tabs?.map(({ tool }) => tool)).toEqual(tools);
  for (const tab of card?.tabs ?? []) expect(await refusal(account, tab.tool, tab.arguments)).toBeUndefined();
  expect([Boolean(data?.record), Boolean(card?.followUps?.length)]).toEqual([
    account === 'hr',
    account === 'hr',
  ]);
});

test('a planned move and a last day are told to HR, and not to the manager', async () => {
  const employee = idOf('newyork');
  await call('hr', 'hr_change_employee', { employee, from: '2026-06-01', title: 'Architect' });
  await call('hr', 'hr_end_employment', { employee, lastDay: '2026-09-30' });
  expect((await call('hr', 'hr_get_person', { employee })).card?.blocks).toMatchObject([
    { text: 'A change of post is planned from Mon, 1 Jun 2026.' },
    { text: 'Leaves on Wed, 30 Sept 2026.' },
  ]);
  expect((await call('manager', 'hr_get_person', { employee })).card?.blocks).toEqual([]);
  expect((await call('hr', 'hr_get_employment', { employee })).data?.posts).toMatchObject([
    { state: 'current' },
    { state: 'planned', title: 'Architect' },
  ]);
});

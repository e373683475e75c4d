import { emptyCompany } from '../../test/empty-company.js';

const { refusal, succeeds, editOf, daysOf, setUpDenver } = emptyCompany();

test('company days change the calendar and attendance, and can be removed', async () => {
  await setUpDenver();
  await succeeds('hr_set_company_day', { date: '2026-01-05', to: '2026-01-06', name: 'Snow' });
  await succeeds('hr_set_company_day', { date: '2026-01-10', name: 'Snow', kind: 'make_up' });
  await succeeds('hr_set_company_day', {
    ...(await editOf('hr_list_calendar', 'New Year')),
    date: '2026-01-01',
  });
  await succeeds('hr_remove_company_day', { date: '2026-01-06' });
  expect(await refusal('hr_set_company_day', { date: '2026-02-02', to: '2026-02-01', name: 'X' })).toBe(
    'end_before_start',
  );
  expect(await refusal('hr_set_company_day', { date: '2026-02-02', to: '2199-02-01', name: 'X' })).toBe(
    'period_too_long',
  );
  const holidays = (await succeeds('hr_list_holidays', { year: 2026 })).data?.days as object[];
  expect(holidays.slice(0, 2)).toMatchObject([
    { date: '2026-01-05', name: 'Snow', working: false },
    { date: '2026-01-10', working: true },
  ]);
  const days = await daysOf('Ann', '2026-01');
  expect([0, 4, 5, 9].map((index) => days[index].status)).toEqual(['absent', 'holiday', 'absent', 'absent']);
});

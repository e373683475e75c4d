import { emptyCompany } from '../../test/empty-company.js';

const { refusal, succeeds, editOf, daysOf, punch, setUpDenver } = emptyCompany({ resetEachTest: true });

test('a night counts on the day that it began, and new hours leave earlier days alone', async () => {
  await setUpDenver();
  await succeeds('hr_save_schedule', { name: 'Nights', monday: '18:00-07:00', tuesday: '14:00-22:00' });
  await succeeds('hr_change_employee', { employee: 'Bob', schedule: 'nights', from: '2026-07-01' });
  await punch(
    '002',
    ['13T18:30', '14T07:10', '20T18:30', '21T07:10'].map((time) => `2026-07-${time}-06`),
  );
  const edit = await editOf('hr_list_schedules', 'nights');
  await succeeds('hr_save_schedule', { ...edit, monday: '18:30-07:00', from: '2026-07-20' });
  expect(await refusal('hr_save_schedule', { ...edit, monday: '19-7' })).toBe('edited_meanwhile');
  const days = await daysOf('Bob', '2026-07');
  expect(days[12]).toMatchObject({ workedMinutes: 12 * 60 + 40, lateMinutes: 30 });
  expect([days[19].workedMinutes, days[19].lateMinutes]).toEqual([760, undefined]);
});

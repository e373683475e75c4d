import { DENVER, emptyCompany, person } from '../../test/empty-company.js';

const { attempt, refusal, succeeds, editOf, daysOf, setUpDenver } = emptyCompany({ resetEachTest: true });

test('people are added, on the terms of their preview, and never twice', async () => {
  await succeeds('hr_save_office', DENVER);
  const { preview } = await attempt('hr_add_employee', person('Ann', '001'), { preview: true });
  const added = await attempt('hr_add_employee', preview?.arguments, {
    fingerprint: preview?.fingerprint,
  });
  expect(added.data).toMatchObject({ email: 'ann@firm.example', schedule: 'Office hours', manager: null });
  await succeeds('hr_add_employee', person('Bob', '002', { manager: 'Ann', department: 'SALES' }));
  await succeeds('hr_add_employee', person('Cy', '003', { manager: '2', firstDay: '2026-06-16' }));
  expect(await refusal('hr_add_employee', person('Dee', '1'))).toBe('staff_number_taken');
  expect(await refusal('hr_add_employee', person('ANN', '4'))).toBe('email_taken');
  expect(await refusal('hr_add_employee', person('Dee', '4', { email: 'dee' }))).toBe('invalid_arguments');
  expect(await refusal('hr_add_employee', person('Dee', '4', { manager: 'Zed', department: 'New' }))).toBe(
    'employee_not_found',
  );
  expect((await succeeds('hr_list_departments')).data?.departments).toMatchObject([{ name: 'Sales' }]);
});

test('someone who joins on 16 June is absent on no day before it', async () => {
  await setUpDenver();
  expect((await daysOf('Cy', '2026-06'))[0]).toMatchObject({ date: '2026-06-16' });
  expect(await daysOf('Cy', '2026-05')).toEqual([]);
});

test('a reporting loop is refused: direct, long, or only once a planned move begins', async () => {
  await setUpDenver();
  const move = (employee: string, manager: string, from: string) =>
    refusal('hr_change_employee', { employee, manager, from });
  expect(await move('Ann', 'Ann', '2026-07-01')).toBe('reporting_loop');
  expect(await move('Ann', 'Cy', '2026-02-01')).toBe('reporting_loop');
  await succeeds('hr_add_employee', person('Dee', '004'));
  await succeeds('hr_add_employee', person('Eve', '005'));
  expect(await move('Dee', 'Eve', '2099-01-01')).toBeUndefined();
  expect(await move('Eve', 'Dee', '2026-07-01')).toBe('reporting_loop');

  await succeeds('hr_add_employee', person('Fay', '006'));
  const race = await Promise.all([move('Eve', 'Fay', '2026-07-01'), move('Fay', 'Eve', '2026-07-01')]);
  expect(race.filter(Boolean)).toEqual(['reporting_loop']);
});

test('a change holds from its date, and outlasts a later change of something else', async () => {
  await setUpDenver();
  await succeeds('hr_add_employee', person('Dee', '004'));
  await succeeds('hr_add_employee', person('Eve', '005'));
  await succeeds('hr_change_employee', { employee: 'Dee', manager: 'Eve', from: '2099-01-01' });
  const edit = await editOf('hr_list_employees', 'dee');
  await succeeds('hr_change_employee', { ...edit, title: 'Buyer', from: '2026-03-01' });
  expect(await refusal('hr_change_employee', { ...edit, title: 'Seller' })).toBe('edited_meanwhile');
  expect(await refusal('hr_change_employee', { employee: 'Dee', title: 'X', from: '2025-12-31' })).toBe(
    'before_first_day',
  );
  expect((await succeeds('hr_get_employment', { employee: 'Dee' })).data?.posts).toMatchObject([
    { from: '2026-01-01', title: 'Clerk', manager: null },
    { from: '2026-03-01', title: 'Buyer', manager: null },
    { from: '2099-01-01', title: 'Buyer', manager: 'Eve' },
  ]);
});

test('a leaver can be kept or rehired, but not from before they left', async () => {
  await setUpDenver();
  await succeeds('hr_add_employee', person('Fay', '006'));
  expect(await refusal('hr_end_employment', { employee: 'Fay', lastDay: '2025-01-01' })).toBe(
    'before_first_day',
  );
  await succeeds('hr_end_employment', { employee: 'Fay', lastDay: '2099-01-01' });
  expect((await succeeds('hr_resume_employment', { employee: 'Fay' })).data).toMatchObject({ lastDay: null });
  await succeeds('hr_end_employment', { employee: 'Fay', lastDay: '2026-01-09' });
  expect(await refusal('hr_resume_employment', { employee: 'Fay', firstDay: '2026-01-09' })).toBe(
    'already_left',
  );
  expect((await succeeds('hr_find_people', { search: 'Fay' })).data).toMatchObject({ total: 0 });
  await succeeds('hr_resume_employment', { employee: 'Fay', firstDay: '2026-01-26' });
  expect((await daysOf('Fay', '2026-01')).slice(8, 10)).toMatchObject([
    { date: '2026-01-09' },
    { date: '2026-01-26' },
  ]);
});

import { demoCompany } from '../../test/demo-company.js';
import { Staffing } from '../../test/staffing.js';

const { company, call, refusal } = demoCompany();
const staffing = new Staffing(company);

const textOf = async (account: string, input: Record<string, string>) =>
  (await call(account, 'hr_get_profile', input)).text;

test('people get their own record, and a sentence for each question', async () => {
  expect((await call('employee', 'hr_get_profile')).data).toMatchObject({
    name: 'Emma Employee',
    staffNumber: '00101',
    title: 'Designer',
    department: 'Product',
    office: 'Warsaw',
    manager: 'Marta Manager',
    firstDay: '2022-02-01',
    service: { years: 4, months: 1, days: 9 },
    weeklyHours: 40,
  });
  expect(await textOf('employee', { about: 'staffNumber' })).toBe('Your staff number is 00101.');
  expect(await textOf('employee', { about: 'service' })).toMatch(
    /^You have been here for 4 years and 1 month\./,
  );
  expect(await textOf('employee', { about: 'hours' })).toMatch(/Fri 09:00–17:00 \(40 hours a week\)/);
  expect(await textOf('employee', { about: 'manager', employee: 'Colin' })).toBe(
    'The manager of Colin Colleague is Marta Manager.',
  );
});

test('a colleague sees the directory’s entry, a manager the terms too, and only HR a last day', async () => {
  const { email } = await staffing.hire({ manager: '00100' });
  await staffing.save('hr_end_employment', { employee: email, lastDay: '2026-04-30' });
  const seenBy = async (account: string) => (await call(account, 'hr_get_profile', { employee: email })).data;
  const [entry] = (await call('employee', 'hr_find_people', { search: email })).data.people;

  for (const account of ['employee', 'admin', 'finance'])
    expect(await seenBy(account)).toEqual({ ...entry, seenAs: 'colleague' });
  for (const account of ['manager', 'director']) {
    expect(await seenBy(account)).toMatchObject({ firstDay: '2024-01-01', weeklyHours: 40 });
    expect(await seenBy(account)).not.toHaveProperty('lastDay');
  }
  expect(await seenBy('hr')).toMatchObject({ lastDay: '2026-04-30' });
  expect(await textOf('employee', { employee: email, about: 'firstDay' })).toMatch(
    /only to them, their managers and HR/,
  );
});

test('only HR finds a joiner or a leaver, and neither is said to have been here', async () => {
  const [joiner, leaver] = [await staffing.hire({ firstDay: '2026-05-04' }), await staffing.hire()];
  await staffing.save('hr_end_employment', { employee: leaver.id, lastDay: '2025-12-31' });
  for (const { email } of [joiner, leaver])
    expect(await refusal('employee', 'hr_get_profile', { employee: email })).toBe('employee_not_found');
  expect(await textOf('hr', { employee: joiner.email, about: 'service' })).toMatch(
    /^Hire No\d+ starts on .*4 May 2026\.$/,
  );
  expect(await textOf('hr', { employee: leaver.email, about: 'service' })).toMatch(
    /^Hire No\d+ started .*31 Dec 2025\.$/,
  );
});

test('someone who came back has served since their return', async () => {
  const { id } = await staffing.hire();
  await staffing.save('hr_end_employment', { employee: id, lastDay: '2024-06-30' });
  await staffing.save('hr_resume_employment', { employee: id, firstDay: '2026-02-02' });
  expect(await textOf('hr', { employee: id, about: 'service' })).toMatch(
    /1 month and 8 days\..*earlier .*1 Jan 2024/,
  );
});

import { emptyCompany } from '../../test/empty-company.js';
import type { Attendance } from './attendance.js';

const { ok, daysOf, punch, imported, withdraw, addOffice, addPerson, setUpDenver } = emptyCompany({
  resetEachTest: true,
});

const fileOf = (person: string, ...times: string[]) =>
  ['Employee ID,Time', ...times.map((time) => `${person},2025-02-${time}`)].join('\n');
async function punchesOf(employee: string) {
  const { days } = await ok<Attendance>('hr_get_attendance', { employee, month: '2025-02' });
  return days.flatMap(({ date, punches }) => (punches ? `${date.slice(8)} ${punches.join(' ')}` : []));
}

test("an hour in Denver's late afternoon counts on Denver's day", async () => {
  await setUpDenver();
  await punch('001', ['2026-01-15T23:30Z', '2026-01-16T00:30Z']);
  expect((await daysOf('Ann', '2026-01')).slice(14, 16)).toMatchObject([
    { workedMinutes: 60 },
    { status: 'absent' },
  ]);
});

test("when an office's zone is corrected, wall times stay as they were written and moments do not", async () => {
  const office = await addOffice('Porto', 'Europe/Warsaw');
  const person = await addPerson(office);
  const first = await imported(
    'punches',
    fileOf(person, '03 09:00', '03 10:00', '03 11:00', '03 17:00', '04 09:00+01:00'),
  );
  await imported('punches', fileOf(person, '03 09:00', '03 17:00'));
  await ok('hr_correct_attendance', {
    employee: person,
    date: '2025-02-05',
    clockIn: '09:00',
    clockOut: '17:00',
    reason: 'Forgot',
  });

  const { offices } = await ok<{ offices: { id: string; code: string }[] }>('hr_list_offices');
  const { affected } = await ok('hr_save_office', {
    id: offices.find(({ code }) => code === office)?.id,
    clear: [],
    timeZone: 'Europe/Lisbon',
  });
  expect(affected).toMatchObject([{ what: 'Time zone of 4 imported punches', after: 'Europe/Lisbon' }]);
  expect(await punchesOf(person)).toEqual(['03 09:00 10:00 11:00 17:00', '04 08:00', '05 09:00 17:00']);
  await withdraw('punches', first);
  expect(await punchesOf(person)).toEqual(['03 09:00 17:00', '05 09:00 17:00']);
});

test('a move that is entered late, and taken back, leaves the times of a file as they are', async () => {
  const employee = await addPerson(await addOffice('Poznań', 'Europe/Warsaw'));
  await imported('punches', fileOf(employee, '03 09:00', '03 17:00', '10 09:00', '10 17:00'));
  const before = await punchesOf(employee);
  const { affected } = await ok('hr_change_employee', {
    employee,
    office: await addOffice('Denver', 'America/Denver'),
    from: '2025-02-08',
  });
  expect(affected).toMatchObject([{ what: 'Time zone of 2 imported punches' }]);
  expect(await punchesOf(employee)).toEqual(before);
  await ok('hr_cancel_move', { employee, from: '2025-02-08' });
  expect(await punchesOf(employee)).toEqual(before);
});

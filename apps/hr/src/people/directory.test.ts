import { demoPeople } from '@atrium/demo-company';
import { TEST_NOW } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import { demoCompany } from '../../test/demo-company.js';
import type { Attendance } from '../attendance/attendance.js';

const { call, sql, refusal } = demoCompany();

test('everyone in the demo is announced', async () => {
  const announced = await sql(
    `SELECT envelope->'data' AS person FROM events.latest WHERE type = 'employee.changed'`,
  );
  const people = demoPeople(Temporal.Instant.from(TEST_NOW));
  const byId = new Map(announced.map(({ person }) => [(person as { id: string }).id, person as object]));
  expect(byId.size).toBe(people.length);
  expect(people).toMatchObject(people.map(({ id }) => byId.get(id) ?? { id: 'missing' }));
});

test.each([
  ['Employee@Demo.Example', '00101'],
  ['00101', '00101'],
  ['101', '00101'],
  ['employee emma', '00101'],
  ['小沪', '00103'],
  ['lukasz atrapa', '01012'],
  ['me', '00201'],
])('HR finds “%s”', async (employee, staffNumber) => {
  expect((await call('hr', 'hr_get_leave_balance', { employee })).data).toMatchObject({
    employee: { staffNumber },
  });
});

test('an ambiguous name lists only candidates whom the caller may see', async () => {
  const candidates = async (account: string) => {
    const { refusal } = await call(account, 'hr_get_attendance', { employee: 'Sample', month: '2026-02' });
    expect(refusal?.code).toBe('ambiguous_employee');
    return refusal?.alternatives?.map((alternative) => alternative.arguments);
  };
  expect(await candidates('hr')).toHaveLength(8);
  expect(await candidates('staff03001')).toEqual(
    ['03001', '03007', '03013', '03019'].map((employee) => ({ employee, month: '2026-02' })),
  );
});

test.each([
  ['employee', true, true],
  ['hr', true, true],
  ['manager', true, false],
  ['director', true, false],
  ['colleague', false, false],
  ['staff01001', false, false],
  ['finance', false, false],
  ['admin', false, false],
])("%s sees an employee's time: %s, and pay: %s", async (account, time, pay) => {
  const outcome = async (tool: string) => {
    const { data, refusal } = await call(account, tool, { employee: '00101' });
    return (data as Attendance | undefined)?.employee.name ?? refusal?.code;
  };
  expect(
    await Promise.all(['hr_get_attendance', 'hr_get_leave_balance', 'hr_get_payslip'].map(outcome)),
  ).toEqual([time, time, pay].map((sees) => (sees ? 'Emma Employee' : 'employee_not_found')));
});

test('someone hidden is refused in the same words as someone unknown', async () => {
  const refusalFor = async (employee: string) =>
    JSON.stringify((await call('manager', 'hr_get_payslip', { employee })).refusal).replace(employee, '');
  expect(await refusalFor('00101')).toBe(await refusalFor('09999'));
});

test.each([
  [{ search: 'emm' }, 1],
  [{ search: '小沪' }, 1],
  [{ search: '103' }, 1],
  [{ search: 'HR@demo.example' }, 1],
  [{ search: 'sales lead' }, 3],
  [{ search: '%' }, 0],
  [{ department: 'product', office: 'New York' }, 1],
])('%j finds %i', async (input, total) => {
  expect((await call('employee', 'hr_find_people', input)).data).toMatchObject({ total });
});

test('says who my manager is, and who reports to whom', async () => {
  const { text, data } = await call('employee', 'hr_get_org_chart');
  expect(text).toContain('Your manager is Marta Manager.');
  expect(data?.managers).toMatchObject([{ staffNumber: '00100' }, { staffNumber: '00001' }]);
  expect((await call('employee', 'hr_get_org_chart', { employee: 'Marta' })).data?.reports).toHaveLength(8);
  expect(await refusal('employee', 'hr_get_org_chart', { employee: 'Sample' })).toBe('ambiguous_employee');
});

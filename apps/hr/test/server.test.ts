import { LOCALES, META, toolMetaSchema } from '@atrium/contracts';
import { demoPeople } from '@atrium/demo-company';
import { TEST_NOW } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import type { Attendance } from '../src/attendance/attendance.js';
import type { Payslip } from '../src/pay/payslips.js';
import { call, company, idOf, sql } from './demo-company.js';

describe('people', () => {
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

  test('a new manager sees a person from the day of the move, and the old one until then', async () => {
    const move = (account: string, from: string) =>
      sql(
        `INSERT INTO placements SELECT employee_id, $2, office_id, schedule_id, $3, department, title
         FROM placements WHERE employee_id = $1`,
        idOf(account),
        from,
        idOf('manager'),
      );
    await move('staff01002', '2026-03-10');
    await move('staff01003', '2026-03-11');
    const sees = async (account: string, employee: string) =>
      Boolean((await call(account, 'hr_get_attendance', { employee })).data);
    expect([await sees('manager', '1002'), await sees('staff01001', '1002')]).toEqual([true, false]);
    expect([await sees('manager', '1003'), await sees('staff01001', '1003')]).toEqual([false, true]);
  });
});

describe('attendance', () => {
  test("is this month's, shown as figures and a calendar", async () => {
    const { data, card } = await call('employee', 'hr_get_attendance');
    const { month, days, daysPresent } = data as Attendance;
    expect([month, days.length]).toEqual(['2026-03', 31]);
    expect(daysPresent).toBeGreaterThan(0);
    expect(days.slice(10).filter(({ status }) => status !== 'scheduled' && status !== 'off')).toEqual([]);
    expect(card?.blocks.slice(0, 2)).toMatchObject([{ layout: 'figures' }, { type: 'calendar', month }]);
  });

  test('counts a joiner from their first day, by the clocks of their own office', async () => {
    const id = '00000000-0000-4000-8000-000000000001';
    await sql(
      `INSERT INTO employees VALUES ($1, '9001', 'joiner@demo.example', 'Jo Joiner', '{jo,joiner}', 'en')`,
      id,
    );
    await sql(`INSERT INTO employments VALUES ($1, '2026-02-23', NULL)`, id);
    await sql(
      `INSERT INTO placements SELECT $1, '2026-02-23', office_id, schedule_id, manager_id, department, title
       FROM placements WHERE employee_id = $2`,
      id,
      idOf('newyork'),
    );
    const punches = ['23 09:00', '23 20:00', '24 09:20', '24 17:00', '25 09:00', '25 15:00', '26 08:55'];
    await sql(
      `INSERT INTO punches SELECT $1, unnest($2::timestamptz[])`,
      id,
      punches.map((time) => `2026-02-${time}-05`),
    );
    const { data } = await call('manager', 'hr_get_attendance', { employee: 'Jo', month: '2026-02' });
    expect(data).toMatchObject({ daysPresent: 4, lateCount: 1, earlyLeaveCount: 1, absentCount: 1 });
    expect(data?.days).toMatchObject([
      { date: '2026-02-23', status: 'present', workedMinutes: 660, overtimeMinutes: 180 },
      { date: '2026-02-24', status: 'present', workedMinutes: 460, lateMinutes: 20 },
      { date: '2026-02-25', status: 'present', workedMinutes: 360, earlyMinutes: 120 },
      { date: '2026-02-26', status: 'incomplete', workedMinutes: 0 },
      { date: '2026-02-27', status: 'absent', workedMinutes: 0 },
      { date: '2026-02-28', status: 'off', workedMinutes: 0 },
    ]);
  });

  test.each(['punches', 'leave_entries'])('%s are only ever added', async (table) => {
    await expect(sql(`DELETE FROM ${table}`)).rejects.toThrow('only ever added');
  });
});

describe('payslips', () => {
  const draft = (account: string, month: string, version: number) =>
    sql(
      `INSERT INTO payslips VALUES (gen_random_uuid(), $1, $2, $3, 'PLN', 5000, 4321.09)`,
      idOf(account),
      `${month}-01`,
      version,
    );

  test('people who ask at once each get their own latest, also HR', async () => {
    const replies = await Promise.all(
      ['hr', 'shanghai', 'newyork'].map((account) => call(account, 'hr_get_payslip')),
    );
    expect(replies.map(({ data }) => data)).toMatchObject([
      { month: '2026-02', currency: 'PLN', employee: { staffNumber: '00201' } },
      { month: '2026-02', currency: 'CNY', employee: { staffNumber: '00103' } },
      { month: '2026-02', currency: 'USD', employee: { staffNumber: '00104' } },
    ]);
  });

  test('a draft is invisible until published, and a reference keeps its month', async () => {
    const before = await call('colleague', 'hr_get_payslip');
    const march = () => call('hr', 'hr_get_payslip', { month: '2026-03', employee: '102' });
    const { refusal } = await march();
    expect(refusal).toMatchObject({ code: 'payslip_not_found', status: 404 });
    await draft('colleague', '2026-03', 1);
    await draft('colleague', '2026-01', 2);
    expect((await march()).refusal).toEqual(refusal);
    expect((await call('colleague', 'hr_get_payslip', { month: '2026-01' })).data).toMatchObject({
      version: 1,
    });

    await sql('UPDATE payslips SET published_at = now() WHERE published_at IS NULL');
    expect((await call('colleague', 'hr_get_payslip')).data).toMatchObject({
      month: '2026-03',
      net: '4321.09',
    });
    expect((await call('colleague', 'hr_get_payslip', { month: '2026-01' })).data).toMatchObject({
      version: 2,
    });
    expect((await call('colleague', 'hr_get_payslip', before.reference)).data).toEqual(before.data);
  });

  test('a read is audited, and leaves no figure in the text, reference, log, audit or events', async () => {
    const { data, text, reference, card } = await call('hr', 'hr_get_payslip', { employee: 'Emma' });
    const { id, gross, net, lines } = data as Payslip;
    expect((await call('hr', 'hr_get_payslip', reference)).data).toEqual(data);
    const audit = await sql('SELECT subject, tool, outcome, record_id, idempotency_key FROM kit.audit');
    expect(audit).toContainEqual(expect.objectContaining({ subject: idOf('hr'), record_id: id }));

    const events = await sql('SELECT envelope FROM events.latest');
    const figuresIn = (...places: unknown[]) =>
      [gross, net, ...lines.map(({ amount }) => amount)].filter((figure) =>
        JSON.stringify(places).replaceAll(',', '').includes(figure),
      );
    expect(figuresIn(card)).toHaveLength(lines.length + 2);
    expect(figuresIn(text, reference, company.log('hr'), audit, events)).toEqual([]);
  });
});

test('the tools declare what forms and the quick path need, and only pay is private', async () => {
  const { tools } = await (await company.mcp('hr', 'employee', { locale: 'pl' })).client.listTools();
  const metas = new Map(tools.map(({ name, _meta }) => [name, toolMetaSchema.parse(_meta?.[META.tool])]));
  expect([...metas].filter(([, meta]) => meta.private).map(([name]) => name)).toEqual([
    'hr_compare_payslips',
    'hr_get_pay_summary',
    'hr_get_payslip',
    'hr_list_payslips',
  ]);
  for (const { examples } of [...metas.values()].filter(
    ({ consoleOnly, atriumOnly }) => !consoleOnly && !atriumOnly,
  ))
    expect(Object.keys(examples).toSorted()).toEqual(LOCALES.toSorted());
  expect(metas.get('hr_request_leave')?.fields.type.choices).toContainEqual({
    value: 'sick',
    label: 'Zwolnienie chorobowe',
    words: expect.arrayContaining(['Sick leave', '病假', 'L4']),
  });
});

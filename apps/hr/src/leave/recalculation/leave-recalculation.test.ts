import { Temporal } from '@atrium/time';
import * as fc from 'fast-check';
import { demoCompany } from '../../../test/demo-company.js';
import { Staffing } from '../../../test/staffing.js';

const { company } = demoCompany({ apps: ['host', 'hr'] });
const hr = new Staffing(company);

async function importBalance(email: string, days: number, otherRows = '') {
  const client = await company.signIn('hr');
  const response = await fetch(`${company.url('host')}/api/imports/leave-balances`, {
    method: 'POST',
    headers: { authorization: `Bearer ${client.token}`, 'content-type': 'text/csv' },
    body: `Email,Days left\n${email},${days}\n${otherRows}`,
  });
  expect(response.ok).toBe(true);
  return response.json();
}

test('a company day inside approved leave gives that day back, on record, and its removal takes it again', async () => {
  const { employee, office, name, email } = await hr.hire();
  await hr.leave(employee, '2026-04-13', '2026-04-17');
  const day = { office, date: '2026-04-15' };
  const { shown } = await hr.save('hr_set_company_day', { ...day, name: 'Founders Day' });
  expect(shown.data?.affected).toMatchObject([{ name, before: '5 days', after: '4 days' }]);
  expect(shown.text).toContain(name);
  expect(await hr.balance(employee)).toMatchObject({ used: 4, available: 16 });
  expect((await hr.read('hr_get_leave_ledger', { employee })).entries).toContainEqual(
    expect.objectContaining({ kind: 'correction', reason: expect.stringContaining('from 5 days to 4 days') }),
  );
  expect(await hr.told(email)).toContain('now takes 4 days instead of 5 days');
  await hr.save('hr_remove_company_day', day);
  expect(await hr.requests(employee)).toEqual(['2026-04-13 approved 5']);
});

test('a yes does not cover leave that was booked after its preview', async () => {
  const { employee, office } = await hr.hire();
  const admin = await company.mcp('hr', 'hr');
  const { preview } = await admin.call(
    'hr_set_company_day',
    { office, date: '2026-04-15', name: 'Fair' },
    { preview: true },
  );
  await hr.leave(employee, '2026-04-15');
  const { refusal } = await admin.call('hr_set_company_day', preview?.arguments, {
    fingerprint: preview?.fingerprint,
  });
  expect(refusal?.code).toBe('terms_changed');
});

test('leave that is booked while a holiday is added never charges it', async () => {
  const office = await hr.office();
  const people = [];
  for (let count = 0; count < 6; count++) people.push(await hr.hire({ office }));
  const book = ({ employee }) =>
    hr.read('hr_record_leave', { employee, from: '2026-04-13', to: '2026-04-17' });
  await Promise.all([
    ...people.slice(0, 3).map(book),
    hr.read('hr_set_company_day', { office, date: '2026-04-15', name: 'Fair' }),
    ...people.slice(3).map(book),
  ]);
  for (const { employee } of people) expect(await hr.requests(employee)).toEqual(['2026-04-13 approved 4']);
});

test('a shorter week changes both what leave costs and what is earned, whether the person or the schedule changes', async () => {
  const wednesdays = await hr.schedule({ wednesday: '9-17' });
  const { employee } = await hr.hire();
  await hr.leave(employee, '2026-06-15', '2026-06-19');
  const { shown } = await hr.save('hr_change_employee', {
    employee,
    schedule: wednesdays,
    from: '2026-04-01',
  });
  expect(shown.data?.affected).toMatchObject([{ after: '1 day' }, { before: '20 days', after: '8 days' }]);
  expect(await hr.balance(employee)).toMatchObject({ used: 1, entitled: 8 });

  const listed = async () =>
    (await hr.read<{ schedules: { id: string }[] }>('hr_list_schedules', { search: wednesdays })).schedules[0]
      .id;
  await hr.save('hr_save_schedule', { id: await listed(), clear: [], thursday: '9-17', from: '2026-07-01' });
  expect(await hr.balance(employee)).toMatchObject({ used: 1, entitled: 10 });
  // The new hours really began a month earlier.
  await hr.save('hr_save_schedule', { id: await listed(), clear: [], from: '2026-06-01' });
  expect(await hr.balance(employee)).toMatchObject({ used: 2, entitled: 10.5 });
  const later = await hr.try('hr_save_schedule', { id: await listed(), clear: [], from: '2026-08-01' });
  expect(later.refusal?.code).toBe('nothing_to_change');
});

test("another office's holidays, or another region's, count from the change on", async () => {
  const { employee } = await hr.hire();
  await hr.leave(employee, '2026-11-09', '2026-11-13');
  const office = await hr.office({ holidayRegion: 'NL' });
  await hr.save('hr_change_employee', { employee, office, from: '2026-09-01' });
  expect(await hr.balance(employee)).toMatchObject({ used: 5 });
  const { offices } = await hr.read<{ offices: { id: string; code: string }[] }>('hr_list_offices', {
    limit: 200,
  });
  await hr.save('hr_save_office', {
    id: offices.find(({ code }) => code === office)?.id,
    clear: [],
    holidayRegion: 'FR',
  });
  expect(await hr.balance(employee)).toMatchObject({ used: 4 });
});

test('a last day inside leave ends it', async () => {
  const { employee } = await hr.hire();
  await hr.leave(employee, '2026-02-26', '2026-03-06');
  await hr.save('hr_end_employment', { employee, lastDay: '2026-02-28' });
  expect(await hr.balance(employee)).toMatchObject({ used: 2, entitled: 3.5, available: 1.5 });
});

describe('sickness inside leave', () => {
  test('gives those days back until it is cancelled, and the leave can still be changed', async () => {
    const { id: employeeId, email } = await hr.hire();
    const own = await company.mcp('hr', 'employee', { subject: employeeId, employeeId });
    const annual = await hr.leave(employeeId, '2026-03-10', '2026-03-13');
    const sick = await own.call('hr_request_leave', { from: '2026-03-11', to: '2026-03-11', type: 'sick' });
    expect(sick.data).toMatchObject({
      status: 'approved',
      affected: [{ before: '4 days', after: '3 days' }],
    });
    expect(await hr.balance(employeeId, 2026, 'sick')).toMatchObject({ used: 1 });
    expect((await own.call('hr_change_leave', { id: annual.id, to: '2026-03-12' })).data).toMatchObject({
      days: 2,
      status: 'approved',
    });
    for (const type of ['sick', 'unpaid'])
      expect(
        (await own.call('hr_request_leave', { from: '2026-03-11', to: '2026-03-11', type })).refusal?.code,
      ).toBe('leave_overlaps');
    await hr.save('hr_cancel_leave', { id: sick.data?.id });
    expect(await hr.balance(employeeId)).toMatchObject({ used: 3 });
    expect(await hr.told(email)).toContain('now takes 3 days');
    expect(await hr.told(email)).not.toMatch(/sick|annual/i);
  });

  test('is no way for the owner to cancel leave that is past, and survives a cut beside it', async () => {
    const { id: employeeId } = await hr.hire();
    const own = await company.mcp('hr', 'employee', { subject: employeeId, employeeId });
    const { id } = await hr.leave(employeeId, '2026-03-02', '2026-03-06');
    const sick = await own.call('hr_request_leave', { from: '2026-03-02', to: '2026-03-06', type: 'sick' });
    expect((await own.call('hr_cancel_leave', { id })).refusal?.code).toBe('leave_already_taken');
    expect((await own.call('hr_change_leave', { id, to: '2026-03-02' })).refusal?.code).toBe(
      'leave_already_taken',
    );
    await own.call('hr_change_leave', { id: sick.data?.id, from: '2026-03-04', to: '2026-03-04' });
    await hr.save('hr_cancel_leave', { id, from: '2026-03-05' });
    await own.call('hr_cancel_leave', { id: sick.data?.id });
    expect(await hr.balance(employeeId)).toMatchObject({ used: 4 });
  });

  test('of half a day gives half back, and may reach past the leave, and colleagues see one absence', async () => {
    const { employee, name } = await hr.hire();
    await hr.leave(employee, '2026-03-02', '2026-03-05');
    await hr.leave(employee, '2026-03-02', undefined, { type: 'sick', half: 'morning' });
    await hr.leave(employee, '2026-03-05', '2026-03-09', { type: 'sick' });
    expect(await hr.balance(employee)).toMatchObject({ used: 2.5 });
    expect(await hr.balance(employee, 2026, 'sick')).toMatchObject({ used: 3.5 });
    const { people } = await hr.read('hr_list_absences', { employee, from: '2026-03-09' });
    expect(people).toEqual([{ name, away: [{ from: '2026-03-02', to: '2026-03-09' }] }]);
  });
});

describe('an imported balance', () => {
  test.each([7, 20])(
    'of %i stays when the allowance is put right, and follows a real raise',
    async (days) => {
      const { employee, office, email, name } = await hr.hire();
      const other = await hr.hire({ office });
      await importBalance(email, days);
      const { shown } = await hr.save('hr_save_leave_allowance', { type: 'annual', office, yearlyDays: 25 });
      expect(shown.data?.warnings).toEqual([expect.stringContaining(name)]);
      expect(await hr.balance(employee)).toMatchObject({ available: days });
      expect(await hr.balance(other.employee)).toMatchObject({ available: 25 });
      expect(await hr.balance(employee, 2027)).toMatchObject({ available: 25 });
      await hr.save('hr_save_leave_allowance', { type: 'annual', office, yearlyDays: 27, importedToo: true });
      expect(await hr.balance(employee)).toMatchObject({ available: days + 2 });
    },
  );

  test('stays when an earlier week is put right, but not when the week changes later', async () => {
    const { employee, email } = await hr.hire();
    await importBalance(email, 12);
    const schedule = await hr.schedule({ monday: '9-17', tuesday: '9-17', wednesday: '9-17' });
    await hr.save('hr_change_employee', { employee, schedule, from: '2024-01-01' });
    expect(await hr.balance(employee)).toMatchObject({ available: 12 });
    await hr.save('hr_change_employee', { employee, schedule: 'Office hours', from: '2026-07-01' });
    expect(await hr.balance(employee)).toMatchObject({ available: 16 });
  });

  test('ends the same whether a move had the right date at once or was corrected', async () => {
    const schedule = await hr.schedule({ wednesday: '9-17' });
    for (const [wrong, right, available] of [
      ['2025-04-01', '2026-04-01', 6],
      ['2026-04-01', '2026-02-01', 18],
    ]) {
      const { employee, email } = await hr.hire();
      await importBalance(email, 18);
      await hr.save('hr_change_employee', { employee, schedule, from: wrong });
      await hr.save('hr_change_employee', { employee, replaces: wrong, from: right });
      expect(await hr.balance(employee)).toMatchObject({ available });
    }
  });

  test('is not given again by a later file that repeats it', async () => {
    const [{ employee, email }, other] = [await hr.hire(), await hr.hire()];
    await importBalance(email, 7);
    await hr.leave(employee, '2026-04-13', '2026-04-17');
    expect(await importBalance(email, 7, `${other.email},3`)).toMatchObject({ updated: 1, heldBack: 1 });
    expect(await hr.balance(employee)).toMatchObject({ available: 2 });
  });
});

test('a lower allowance names those who have booked more', async () => {
  const { employee, office, name } = await hr.hire();
  await hr.hire({ office });
  await hr.leave(employee, '2026-07-06', '2026-07-24');
  for (const accrual of ['yearly', 'monthly']) {
    const { shown } = await hr.save('hr_save_leave_allowance', {
      type: 'annual',
      office,
      yearlyDays: 12,
      accrual,
    });
    const short = accrual === 'yearly' ? 3 : 9;
    expect(shown.data?.warnings).toEqual([
      expect.stringContaining(`available for ${name} (${short} days in 2026).`),
    ]);
  }
});

test("an earlier start of an office's records earns nobody leave", async () => {
  const { employee, office } = await hr.hire({ office: await hr.office({ recordsFrom: '2025-12-01' }) });
  const { offices } = await hr.read<{ offices: { id: string; code: string }[] }>('hr_list_offices', {
    limit: 200,
  });
  await hr.save('hr_save_office', {
    id: offices.find(({ code }) => code === office)?.id,
    clear: [],
    recordsFrom: '2024-06-01',
  });
  expect(await hr.balance(employee)).toMatchObject({ carriedOver: 0, available: 20 });
});

test('a year that is closed is not rewritten, and the preview says so', async () => {
  const { employee, name } = await hr.hire({ office: 'warsaw' });
  await hr.leave(employee, '2025-10-13', '2025-10-17');
  const before = await hr.balance(employee, 2025);
  const schedule = await hr.schedule({ monday: '9-17' });
  const { shown } = await hr.save('hr_change_employee', { employee, schedule, from: '2025-07-01' });
  expect(shown.data?.warnings).toContainEqual(
    expect.stringContaining(`closed or paid stays as it was for ${name}`),
  );
  expect(await hr.balance(employee, 2025)).toEqual(before);
  expect(await hr.balance(employee)).toMatchObject({ carriedOver: 5, entitled: 10.5 });
});

test('unpaid leave in a month that has been paid is not rewritten', async () => {
  const { employee, office } = await hr.hire();
  await hr.leave(employee, '2026-02-09', '2026-02-13', { type: 'unpaid' });
  await hr.read('hr_save_payslip', {
    employee,
    month: '2026-02',
    earnings: 'Base salary: 3000',
    net: '3000',
  });
  await hr.save('hr_publish_payslips', { employee, month: '2026-02' });
  const { shown } = await hr.save('hr_set_company_day', { office, date: '2026-02-11', name: 'Snow' });
  expect(shown.text).toContain('closed or paid stays');
  expect(await hr.requests(employee)).toEqual(['2026-02-09 approved 5']);
});

test('a short day costs its share, and earns it', async () => {
  const week = { monday: '8-16', tuesday: '8-16', wednesday: '8-16', thursday: '8-14', friday: '8-12' };
  const { employee } = await hr.hire({ schedule: await hr.schedule(week) });
  expect(await hr.leave(employee, '2026-04-17')).toMatchObject({ days: 0.5 });
  expect(await hr.leave(employee, '2026-04-20', '2026-04-24')).toMatchObject({ days: 4.25 });
  expect(await hr.leave(employee, '2026-05-08', undefined, { half: 'morning' })).toMatchObject({
    days: 0.25,
  });
  expect(await hr.balance(employee)).toMatchObject({ used: 5, entitled: 17 });
});

test("once leave is booked for next year, a balance has that year's line and the days that this one's end takes", async () => {
  const { employee } = await hr.hire();
  expect(await hr.balance(employee)).toMatchObject({ expiring: null });
  await hr.leave(employee, '2027-01-11', '2027-01-13');
  const { text } = await hr.try('hr_get_leave_balance', { employee });
  expect(text).toMatch(/in 2027: .* has 17 days available \(3 used/);
  expect(text).toContain('15 days cannot be carried over');
});

test('leave that was stale before an upgrade is shown to HR, and corrected only after a yes', async () => {
  const { employee, office, name } = await hr.hire();
  await hr.leave(employee, '2026-04-13', '2026-04-17');
  await company.sql(
    'hr',
    `INSERT INTO company_days SELECT id, '2026-04-15', 'day_off', 'Fair' FROM offices WHERE code = $1`,
    [office],
  );
  await company.sql(
    'hr',
    'INSERT INTO leave_reviews SELECT DISTINCT employee_id FROM leave_requests WHERE employee_id = $1 OR requested_at < $2',
    [employee, '2026-03-01'],
  );
  await company.kill('hr');
  await company.startAll();
  expect(await hr.told('hr@demo.example')).toContain('Nothing changes until');
  expect(await hr.balance(employee)).toMatchObject({ used: 5 });

  const { data, card } = await hr.try('hr_list_stale_leave');
  expect(data?.requests).toMatchObject([{ employee: { name }, days: 5, rightDays: 4 }]);
  const [correctAll] = card?.followUps ?? [];
  expect((await hr.press(correctAll)).shown.data?.affected).toMatchObject([{ name, after: '4 days' }]);
  expect(await hr.balance(employee)).toMatchObject({ used: 4 });
  expect(await hr.read('hr_list_stale_leave')).toMatchObject({ total: 0 });
});

test('after any order of changes, a balance is that of someone to whom it all applied from the start', async () => {
  const weeks = [
    'Office hours',
    await hr.schedule({ wednesday: '9-17' }),
    await hr.schedule({ monday: '9-17', tuesday: '9-17', friday: '8-12', saturday: '9-15' }),
  ];
  const dayOf = (offset: number) => Temporal.PlainDate.from('2026-06-01').add({ days: offset }).toString();
  const offset = fc.nat(20);
  const anyChange = fc.oneof(
    fc.record({ kind: fc.constantFrom('day_off', 'make_up', 'ordinary'), at: offset }),
    fc.record({ week: fc.nat(2), at: offset }),
    fc.record({ lastDay: fc.option(offset) }),
    fc.record({ firstDay: fc.constantFrom('2024-01-01', '2026-03-02', dayOf(-1)) }),
    fc.record({
      yearlyDays: fc.integer({ min: 10, max: 30 }),
      accrual: fc.constantFrom('yearly', 'monthly'),
    }),
    fc.record({ sick: offset }),
  );
  const LEAVE = [
    [1, 5],
    [7, 13],
    [16, 20],
  ];

  /** Worked out here, from the person's calendar as it is in the end. */
  async function usedFromScratch(employee: string, sick: string[], calendar: Map<string, string>) {
    const { spells, posts } = await hr.read<{
      spells: { lastDay: string | null }[];
      posts: { from: string; schedule: string }[];
    }>('hr_get_employment', { employee });
    const costs = [{ 1: 1, 2: 1, 3: 1, 4: 1, 5: 1 }, { 3: 1 }, { 1: 1, 2: 1, 5: 0.5, 6: 0.75 }];
    const dates = LEAVE.flatMap(([from, to]) =>
      Array.from({ length: to - from + 1 }, (_, index) => dayOf(from + index)),
    );
    return dates.reduce((used, date) => {
      const week = weeks.indexOf(posts.findLast(({ from }) => from <= date)?.schedule ?? '');
      const kind = calendar.get(date) ?? (date === '2026-06-04' ? 'day_off' : 'ordinary');
      const cost =
        costs[week][Temporal.PlainDate.from(date).dayOfWeek] ?? (kind === 'make_up' && week === 0 ? 1 : 0);
      return kind === 'day_off' || sick.includes(date) || date > (spells[0].lastDay ?? date)
        ? used
        : used + cost;
    }, 0);
  }

  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 6, maxLength: 10 }), async (changes) => {
      const { employee, office } = await hr.hire();
      for (const [from, to] of LEAVE)
        await hr.read('hr_record_leave', { employee, from: dayOf(from), to: dayOf(to) });
      const [sick, calendar] = [[], new Map()];
      for (const change of changes) {
        if ('kind' in change) {
          calendar.set(dayOf(change.at), change.kind);
          await hr.read('hr_set_company_day', {
            office,
            date: dayOf(change.at),
            kind: change.kind,
            name: 'Any',
          });
        } else if ('week' in change)
          await hr.read('hr_change_employee', {
            employee,
            schedule: weeks[change.week],
            from: dayOf(change.at),
          });
        else if ('firstDay' in change) await hr.read('hr_change_employee', { employee, ...change });
        else if ('yearlyDays' in change)
          await hr.read('hr_save_leave_allowance', { type: 'annual', office, ...change });
        else if ('sick' in change) {
          const date = dayOf(change.sick);
          if ((await hr.try('hr_record_leave', { employee, type: 'sick', from: date, to: date })).data)
            sick.push(date);
        } else if (change.lastDay === null) await hr.try('hr_resume_employment', { employee });
        else await hr.read('hr_end_employment', { employee, lastDay: dayOf(change.lastDay) });
        expect((await hr.balance(employee)).used).toBe(await usedFromScratch(employee, sick, calendar));
      }

      const {
        spells: [spell],
        posts,
      } = await hr.read<{
        spells: { firstDay: string; lastDay: string | null }[];
        posts: { from: string; schedule: string }[];
      }>('hr_get_employment', { employee });
      const twin = await hr.hire({ office, firstDay: spell.firstDay, schedule: posts[0].schedule });
      for (const { from, schedule } of posts.slice(1))
        await hr.read('hr_change_employee', { employee: twin.id, from, schedule });
      if (spell.lastDay) await hr.read('hr_end_employment', { employee: twin.id, lastDay: spell.lastDay });
      const { entitled } = await hr.balance(twin.id);
      const [stored] = await company.sql(
        'hr',
        'SELECT coalesce(sum(days), 0)::float8 AS days FROM leave_entries WHERE employee_id = $1',
        [employee],
      );
      expect([(await hr.balance(employee)).entitled, stored.days]).toEqual([entitled, entitled]);
    }),
    { seed: 20260310, numRuns: 12 },
  );
});

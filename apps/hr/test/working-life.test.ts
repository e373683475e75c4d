import { type Approval, type Arguments, LOCALES, META, toolMetaSchema } from '@atrium/contracts';
import { eventually, type McpCaller, TestCompany } from '@atrium/testing';
import { addPunches } from '../src/attendance/add-punches.js';
import type { Attendance } from '../src/attendance/attendance.js';

let company: TestCompany;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr'], now: '2026-03-10T12:00:00+01:00' });
});
afterAll(() => company.stop());

const callers = new Map<string, Promise<McpCaller>>();
async function call(account: string, tool: string, input: Arguments = {}) {
  const caller = callers.get(account) ?? company.mcp('hr', account);
  callers.set(account, caller);
  return (await caller).call(tool, input);
}
const refusal = async (account: string, tool: string, input: Arguments = {}) =>
  (await call(account, tool, input)).refusal?.code;
const dayOf = async (account: string, date: string) => {
  const { data } = await call(account, 'hr_get_attendance', { month: date.slice(0, 7) });
  return (data as Attendance).days.find((day) => day.date === date);
};
/** Through the host, which works out the person's roles. */
const corrections = async (account: string) => {
  const { body } = await (await company.signIn(account)).call('hr_list_approvals', { limit: 200 });
  const approvals = (body as { data?: { approvals: Approval[] } }).data?.approvals ?? [];
  return approvals.filter(({ decideWith }) => decideWith === 'hr_decide_correction');
};
const told = (account: string, words: string) =>
  eventually(async () => {
    const texts = (await (await company.signIn(account)).notifications()).map(({ text }) => text);
    expect(texts).toContainEqual(expect.stringContaining(words));
  });

describe('the directory', () => {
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

  test("holidays are the caller's office's, with China's make-up days", async () => {
    expect((await call('employee', 'hr_list_holidays')).data?.next).toMatchObject({ date: '2026-04-05' });
    const { data } = await call('shanghai', 'hr_list_holidays');
    expect(data?.days).toContainEqual({ date: '2026-10-10', name: 'National Day', working: true });
    expect((await call('employee', 'hr_list_holidays', { office: 'Paris' })).refusal?.nextStep).toContain(
      'Warsaw',
    );
  });
});

describe('a working day', () => {
  test('two clock-ins at once make one punch', async () => {
    const replies = await Promise.all([1, 2].map(() => refusal('newyork', 'hr_clock', { direction: 'in' })));
    expect(replies.filter(Boolean)).toEqual(['already_clocked']);
    expect(await refusal('newyork', 'hr_clock', { direction: 'out' })).toBe('punch_too_soon');
    expect(await dayOf('newyork', '2026-03-10')).toMatchObject({
      status: 'working',
      punches: [expect.stringMatching(/^07:/)],
    });
  });

  test('clocking out is proposed in chat, and done after the yes', async () => {
    const employee = await company.signIn('employee');
    const { actions } = await employee.chat('Please clock me out');
    expect(actions).toMatchObject([{ tool: 'hr_clock', status: 'waiting', arguments: { direction: 'out' } }]);
    expect((await dayOf('employee', '2026-03-10'))?.status).toBe('working');
    await employee.confirm(actions[0].id);
    expect((await dayOf('employee', '2026-03-10'))?.status).toBe('present');
  });

  test('remote days skip days off, cannot be backdated, and can be taken back', async () => {
    const { data } = await call('colleague', 'hr_set_remote', { from: '2026-03-11', to: '2026-03-16' });
    expect(data?.dates).toEqual(['2026-03-11', '2026-03-12', '2026-03-13', '2026-03-16']);
    await call('colleague', 'hr_set_remote', { from: '2026-03-12', place: 'office' });
    const { days } = (await call('colleague', 'hr_get_schedule')).data as {
      days: { remote?: boolean; hours: string }[];
    };
    expect(days.slice(2, 6).map(({ remote, hours }) => [remote, hours])).toEqual([
      [true, '09:00–17:00'],
      [undefined, '09:00–17:00'],
      [true, '09:00–17:00'],
      [undefined, null],
    ]);
    expect(await refusal('colleague', 'hr_set_remote', { from: '2026-02-02', to: '2026-02-27' })).toBe(
      'day_is_over',
    );
    expect(await refusal('colleague', 'hr_set_remote', { from: '2026-03-14' })).toBe('no_working_days');
    await told('manager', 'Colin Colleague will work remotely');
  });

  test("a manager sees their own team's day, and an employee none", async () => {
    const { data } = await call('manager', 'hr_get_team_attendance', { search: 'Nora' });
    expect(data?.team).toMatchObject([{ name: 'Nora Newyork', day: { status: 'working' } }]);
    expect((await call('manager', 'hr_get_team_attendance')).data?.team).toHaveLength(8);
    expect(await refusal('employee', 'hr_get_team_attendance')).toBe('forbidden');
  });

  test('100 punches, and then those and 20 more, add 20', async () => {
    const db = {
      $queryRaw: <Rows>(parts: TemplateStringsArray, ...values: unknown[]) =>
        company.sql(
          'hr',
          parts.reduce((text, part, index) => `${text}$${index}${part}`),
          values,
        ) as Promise<Rows>,
    };
    const employeeId = company.caller('finance').subject;
    const punches = Array.from({ length: 120 }, (_, days) => ({
      employeeId,
      at: new Date(Date.UTC(2024, 0, days, 8)),
    }));
    expect([await addPunches(db, punches.slice(0, 100)), await addPunches(db, punches)]).toEqual([100, 20]);
  });

  test('the demo employee is late in most months', async () => {
    const months = ['2025-09', '2025-10', '2025-11', '2025-12', '2026-01', '2026-02'];
    const replies = await Promise.all(
      months.map((month) => call('employee', 'hr_get_attendance', { month })),
    );
    expect(replies.filter(({ data }) => (data as Attendance).lateCount > 0).length).toBeGreaterThan(4);
  });
});

describe('corrections', () => {
  const SATURDAY = { date: '2026-03-07', clockIn: '10:00', clockOut: '12:00' };

  test.each([
    [{ clockOut: '09:00' }, 'end_before_start'],
    [{ clockOut: null }, 'missing_arguments'],
    [{ clockOut: '25:00' }, 'invalid_arguments'],
    [{ date: '2026-02-30' }, 'invalid_arguments'],
    [{ date: '2026-03-10', clockOut: '17:00' }, 'in_the_future'],
    [{ date: '2025-03-07' }, 'too_old'],
  ])('%j is refused as %s, and nothing is stored', async (wrong, code) => {
    const before = await call('employee', 'hr_list_corrections');
    expect(await refusal('employee', 'hr_request_correction', { ...SATURDAY, ...wrong })).toBe(code);
    expect((await call('employee', 'hr_list_corrections')).data).toEqual(before.data);
  });

  test('one counts once its manager approves the revision that they saw', async () => {
    expect(await corrections('manager')).toHaveLength(3);
    const { id, revision } = (await call('employee', 'hr_request_correction', SATURDAY)).data ?? {};
    await call('employee', 'hr_request_correction', { ...SATURDAY, clockOut: '13:00' });
    expect(await dayOf('employee', SATURDAY.date)).toMatchObject({ status: 'off', correction: 'pending' });
    const listed = (await corrections('manager')).find((approval) => approval.id === id);
    expect(listed?.summary).toContain('no punches → 10:00–13:00');

    const decide = (account: string, shown: unknown) =>
      refusal(account, 'hr_decide_correction', { id, revision: shown, decision: 'approve' });
    expect(await decide('staff01001', listed?.revision)).toBe('not_found');
    expect(await decide('manager', revision)).toBe('request_changed');
    expect(await decide('manager', listed?.revision)).toBeUndefined();
    expect(await decide('manager', listed?.revision)).toBe('already_decided');
    expect(await dayOf('employee', SATURDAY.date)).toMatchObject({ status: 'present', overtimeMinutes: 180 });
    await told('employee', 'was approved');
  });

  test('an HR admin cannot approve or correct their own, and only its owner withdraws one', async () => {
    const { id } = (await call('hr', 'hr_request_correction', SATURDAY)).data ?? {};
    expect(await refusal('hr', 'hr_decide_correction', { id, decision: 'approve' })).toBe('own_request');
    expect(
      await refusal('hr', 'hr_correct_attendance', { ...SATURDAY, employee: '201', reason: 'Mine' }),
    ).toBe('own_request');
    expect(await refusal('employee', 'hr_withdraw_correction', { id })).toBe('not_found');
    expect((await call('hr', 'hr_withdraw_correction', { id })).data).toMatchObject({ status: 'withdrawn' });
  });

  test("a night's end is read as the next morning", async () => {
    const { data } = await call('hr', 'hr_correct_attendance', {
      employee: '3040',
      date: '2026-03-05',
      clockIn: '21:17',
      clockOut: '06:41',
      reason: 'Outage',
    });
    expect(data?.status).toBe('approved');
    expect(await dayOf('staff03040', '2026-03-05')).toMatchObject({ workedMinutes: 9 * 60 + 24 });
  });

  test("HR's pages of exceptions add up to the month's totals, and a fixed one goes", async () => {
    const hr = await company.mcp('hr', 'hr');
    const all = async <Row>(tool: string, key: string, limit: number) => {
      const rows: Row[] = [];
      for (let cursor: unknown; cursor !== null;) {
        const { data = {} } = await hr.call(tool, { month: '2026-02', limit, cursor });
        rows.push(...(data[key] as Row[]));
        cursor = data.nextCursor;
      }
      return rows;
    };
    const exceptions = () =>
      all<{ staffNumber: string; date: string }>('hr_list_attendance_exceptions', 'exceptions', 9);
    const [totals, found] = [await all<Attendance>('hr_list_attendance', 'people', 90), await exceptions()];
    expect(found).toHaveLength(totals.reduce((sum, one) => sum + one.absentCount + one.incompleteCount, 0));
    const [{ staffNumber: employee, date }, ...rest] = found;
    await hr.call('hr_correct_attendance', {
      employee,
      date,
      clockIn: '09:00',
      clockOut: '15:00',
      reason: 'Checked',
    });
    expect(await exceptions()).toEqual(rest);
  });
});

test("a delegate decides in a manager's place, until the delegation is ended", async () => {
  const wish = { delegate: 'Colin', to: '2026-03-13' };
  expect(await refusal('manager', 'hr_delegate_approvals', { ...wish, delegate: '100' })).toBe(
    'unfit_delegate',
  );
  expect(await refusal('manager', 'hr_delegate_approvals', { ...wish, from: '2026-03-14' })).toBe(
    'end_before_start',
  );
  expect((await call('manager', 'hr_delegate_approvals', wish)).data).toMatchObject({ from: '2026-03-10' });
  expect(await refusal('manager', 'hr_delegate_approvals', wish)).toBe('already_delegated');
  await eventually(async () => expect(await corrections('colleague')).toHaveLength(3));

  const [first, second] = await corrections('colleague');
  const colleague = await company.signIn('colleague');
  const reject = async ({ id }: Approval) =>
    (await colleague.call('hr_decide_correction', { id, decision: 'reject' })).status;
  expect(await reject(first)).toBe(200);
  await call('manager', 'hr_end_delegation');
  expect([403, 404]).toContain(await reject(second));
});

test('an employee has eight short everyday tools for people and time, and their arguments stay as they are', async () => {
  const { tools } = await (await company.mcp('hr', 'employee')).client.listTools();
  const offered = tools
    .filter(({ _meta }) => {
      const { consoleOnly, atriumOnly } = toolMetaSchema.parse(_meta?.[META.tool]);
      return !consoleOnly && !atriumOnly;
    })
    .filter(({ name }) => !/leave|pay|absences|team_calendar/.test(name));
  expect(offered).toHaveLength(8);
  expect(offered.filter(({ description = '' }) => description.length >= 400)).toEqual([]);
  expect(Object.fromEntries(offered.map(({ name, inputSchema }) => [name, inputSchema]))).toMatchSnapshot();
});

test('offices and calendars are resources, and the prompts carry their dates', async () => {
  const { client } = await company.mcp('hr', 'manager');
  const read = async (uri: string) =>
    JSON.parse(((await client.readResource({ uri })).contents[0] as { text: string }).text);
  const { offices } = await read('hr://offices');
  expect((await read(offices.at(-1).calendar)).days).toContainEqual(
    expect.objectContaining({ date: '2026-11-11' }),
  );
  await expect(read('hr://calendars/warsaw/99999')).rejects.toThrow('Unknown resource');
  const prompt = async (name: string) => JSON.stringify((await client.getPrompt({ name })).messages);
  expect(await prompt('hr_my_week')).toContain('2026-03-09 to 2026-03-15');
  expect(await prompt('hr_month_end_check')).toMatch(/2026-03.*my team/);
});

test.each(LOCALES)(
  'every page opens in %s, and its buttons name real tools and arguments',
  async (locale) => {
    const caller = await company.mcp('hr', 'manager', { locale, roles: ['employee', 'manager', 'hr'] });
    const { tools } = await caller.client.listTools();
    const argumentsOf = new Map(
      tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties ?? {})]),
    );
    const pages = tools.filter(({ _meta }) => toolMetaSchema.parse(_meta?.[META.tool]).page);
    expect(pages.length).toBeGreaterThan(12);
    for (const { name } of pages) {
      const { card } = await caller.call(name);
      expect([name, card?.title]).toEqual([name, expect.any(String)]);
      const rows = card?.blocks.flatMap((block) => (block.type === 'table' ? block.rows : [])) ?? [];
      const buttons = [card, ...rows].flatMap((holder) => holder?.followUps ?? []);
      const fits = (button: (typeof buttons)[number]) => {
        const known = argumentsOf.get(button.tool);
        return known && Object.keys(button.arguments).every((key) => known.includes(key));
      };
      expect(buttons.filter((button) => !fits(button))).toEqual([]);
    }
  },
);

test('after downtime a leaver is shut out, their team has moved up, and a planned move is announced', async () => {
  await call('hr', 'hr_end_employment', { employee: '100', lastDay: '2026-03-10' });
  await call('hr', 'hr_change_employee', { employee: '1002', office: 'shanghai', from: '2026-03-11' });
  const announced = async (account: string) => {
    const query = `SELECT envelope->'data' AS person FROM events.latest WHERE type = 'employee.changed' AND entity = $1`;
    return (await company.sql('hr', query, [company.caller(account).employeeId]))[0].person;
  };
  expect(await announced('staff01002')).toMatchObject({ office: { code: 'warsaw' } });
  const manager = await company.signIn('manager');
  const open = await corrections('manager');
  expect(open).toHaveLength(2);

  await company.travelTo('2026-03-12T08:00:00+01:00');
  await told('director', 'Their 8 reports were moved up');
  expect((await manager.call('hr_get_attendance')).status).toBe(401);
  expect(await corrections('director')).toEqual(expect.arrayContaining(open));
  expect(await announced('employee')).toMatchObject({ managerId: company.caller('director').employeeId });
  await eventually(async () =>
    expect(await announced('staff01002')).toMatchObject({ office: { code: 'shanghai' } }),
  );
  expect((await dayOf('colleague', '2026-03-11'))?.status).toBe('remote');
  expect((await dayOf('employee', '2026-03-11'))?.status).toBe('absent');
});

import { eventually, TestCompany } from '@atrium/testing';
import { rowButtons, Staffing } from './staffing.js';

let company: TestCompany;
let hr: Staffing;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] });
  hr = await Staffing.of(company);
});
afterAll(() => company.stop());

type History = { spells: object[]; posts: { from: string; manager: string | null }[] };
const historyOf = (employee: string) => hr.read<History>('hr_get_employment', { employee });
const editButton = async (search: string) => rowButtons(await hr.try('hr_list_employees', { search }))[0][0];
const historyButtons = async (employee: string) =>
  rowButtons(await hr.try('hr_get_employment', { employee }));

test('a last day in the wrong year is pointed out, and correcting it restores all that is still free', async () => {
  const top = await hr.hire({ office: 'warsaw' });
  const boss = await hr.hire({ office: 'warsaw', manager: top.email });
  const under = (more = {}) => hr.hire({ office: 'warsaw', manager: boss.email, ...more });
  const [stays, joinedLater, plannedUp, movesOn] = [
    await under(),
    await under({ firstDay: '2026-02-02' }),
    await under(),
    await under(),
  ];
  await hr.save('hr_change_employee', { employee: plannedUp.id, manager: top.email, from: '2026-09-01' });
  await hr.leave(boss.id, '2026-02-09', '2026-02-10');
  const own = await company.mcp('hr', 'employee', { subject: boss.id, employeeId: boss.id });
  await own.call('hr_request_leave', { from: '2026-07-06', to: '2026-07-08' });

  const rooms = await company.mcp('facilities', 'employee', { subject: boss.id, employeeId: boss.id });
  const colleague = await company.mcp('facilities', 'colleague');
  const slot = (day: string) => ({
    room: 'Atlas',
    start: `2026-06-${day}T07:00`,
    end: `2026-06-${day}T08:00`,
  });
  await eventually(async () =>
    expect((await rooms.call('facilities_book_room', slot('09'))).refusal).toBeUndefined(),
  );
  await rooms.call('facilities_book_room', slot('10'));
  await colleague.call('facilities_book_room', { ...slot('11'), attendees: [boss.email] });
  const booked = async () => {
    const { data } = await rooms.call('facilities_list_bookings', { from: '2026-06-01', to: '2026-06-30' });
    return ((data?.bookings ?? []) as { start: string }[]).map(({ start }) => start.slice(8, 10));
  };
  const state = async () => [
    await hr.requests(boss.id),
    await hr.balance(boss.id),
    await hr.balance(boss.id, 2025),
    ...(await Promise.all([stays, joinedLater, plannedUp].map(({ id }) => historyOf(id)))),
  ];
  const before = await state();
  expect(await booked()).toEqual(['09', '10', '11']);

  const { shown } = await hr.save('hr_end_employment', { employee: boss.id, lastDay: '2025-12-31' });
  expect(shown.text).toMatch(/31 Dec 2025 is in the past.*room bookings/);
  expect(shown.text).toContain(stays.name);
  expect(shown.data?.affected).toMatchObject([
    { after: 'Cancelled' },
    { after: 'Cancelled' },
    { after: '0 days' },
  ]);
  await company.travelTo('2026-03-10T10:00:00+01:00');
  await eventually(async () => expect((await historyOf(stays.id)).posts.at(-1)?.manager).toBe(top.name));
  await eventually(async () =>
    expect((await colleague.call('facilities_book_room', slot('10'))).refusal).toBeUndefined(),
  );
  await hr.save('hr_change_employee', { employee: movesOn.id, manager: stays.email });

  const { text } = await hr.save('hr_end_employment', { employee: boss.id, lastDay: '2026-12-31' });
  expect(text).toContain(`and keep them: ${movesOn.name}.`);
  expect(await state()).toEqual(before);
  expect((await historyOf(movesOn.id)).posts.map(({ manager }) => manager)).toEqual([boss.name, stays.name]);
  await eventually(async () => expect(await booked()).toEqual(['09', '11']));
  await eventually(async () =>
    expect(await hr.told(boss.email)).toMatch(/Atlas is no longer free on .*10 Jun/),
  );
});

test('a past last day is undone from its receipt', async () => {
  const { employee } = await hr.hire();
  await hr.leave(employee, '2026-03-02', '2026-03-06');
  const { card } = await hr.save('hr_end_employment', { employee, lastDay: '2026-01-31' });
  const [undo] = card?.followUps ?? [];
  expect((await hr.press(undo)).shown.text).toContain('never left');
  expect(await hr.balance(employee)).toMatchObject({ used: 5, available: 15 });
});

test('a first day is corrected in either direction, with the leave that it earns', async () => {
  const { employee, email } = await hr.hire({ office: 'warsaw', firstDay: '2025-03-16' });
  const { card } = await hr.press(await editButton(email), { firstDay: '2026-03-16' });
  expect(await historyOf(employee)).toMatchObject({
    spells: [{ firstDay: '2026-03-16' }],
    posts: [{ from: '2026-03-16' }],
  });
  expect(await hr.balance(employee)).toMatchObject({ carriedOver: 0, entitled: 22 });
  expect(await hr.balance(employee, 2025)).toMatchObject({ entitled: 0 });
  const [undo] = card?.followUps ?? [];
  expect((await hr.press(undo)).text).toContain('Check the year');
  expect(await hr.balance(employee)).toMatchObject({ carriedOver: 5, entitled: 31 });
  await hr.save('hr_end_employment', { employee, lastDay: '2026-06-30' });
  expect((await hr.try('hr_change_employee', { employee, firstDay: '2026-07-01' })).refusal?.code).toBe(
    'before_first_day',
  );
});

describe('a planned move', () => {
  const planned = async () => {
    const person = await hr.hire({ office: 'warsaw', manager: 'manager@demo.example' });
    await hr.save('hr_change_employee', {
      employee: person.id,
      office: 'shanghai',
      manager: 'director@demo.example',
      from: '2027-01-01',
    });
    return person;
  };

  test.each(['2027-01-01', '2027-02-01'])(
    "outlasts a form with today's values and a new title from %s",
    async (from) => {
      const { employee, email } = await planned();
      await hr.press(await editButton(email), { title: 'Lead', from });
      expect((await historyOf(employee)).posts.at(-1)).toMatchObject({
        from,
        title: 'Lead',
        office: 'Shanghai',
        manager: expect.stringContaining('Director'),
      });
    },
  );

  test('can be given another date, and taken back', async () => {
    const { employee } = await planned();
    await hr.save('hr_change_employee', { employee, title: 'Lead', from: '2027-03-01' });
    await hr.press((await historyButtons(employee))[1][0], { from: '2027-06-01' });
    expect((await historyOf(employee)).posts).toMatchObject([
      { office: 'Warsaw' },
      { from: '2027-03-01', office: 'Warsaw', title: 'Lead' },
      { from: '2027-06-01', office: 'Shanghai', title: 'Lead' },
    ]);
    await hr.press((await historyButtons(employee))[2][1]);
    expect((await historyOf(employee)).posts).toMatchObject([
      { office: 'Warsaw' },
      { office: 'Warsaw', title: 'Lead' },
    ]);
  });

  test('outlasts the same change made too early and undone, and a correction of the move before it', async () => {
    const { employee } = await planned();
    const { card } = await hr.save('hr_change_employee', { employee, office: 'shanghai' });
    const [undo] = card?.followUps ?? [];
    await hr.press(undo);
    await hr.save('hr_change_employee', { employee, office: 'warsaw', from: '2027-07-01' });
    await hr.press((await historyButtons(employee))[1][0], { from: '2027-02-01' });
    expect((await historyOf(employee)).posts).toMatchObject([
      { office: 'Warsaw' },
      { from: '2027-02-01', office: 'Shanghai' },
      { from: '2027-07-01', office: 'Warsaw' },
    ]);
  });

  test('is replaced only with a warning', async () => {
    const { employee } = await planned();
    const { shown } = await hr.save('hr_change_employee', {
      employee,
      office: 'new-york',
      from: '2027-01-01',
    });
    expect(shown.text).toContain('replaces a change');
  });
});

describe('a person who was added by mistake', () => {
  const accountsOf = (email: string) =>
    company.sql('host', 'SELECT id, employee_id FROM accounts WHERE email = $1', [email]);

  test('is removed with their account, which frees the email and the number', async () => {
    const { employee, email, staffNumber } = await hr.hire({ manager: 'manager@demo.example' });
    const report = await hr.hire({ manager: email });
    await eventually(async () => expect(await accountsOf(email)).toHaveLength(1));
    const session = await company.signIn(email.replace('@demo.example', ''));
    await hr.save('hr_remove_employee', { employee });
    expect(await hr.read('hr_list_employees', { search: email })).toMatchObject({ employees: [] });
    expect((await historyOf(report.id)).posts).toMatchObject([{ manager: 'Marta Manager' }]);
    await eventually(async () => expect(await accountsOf(email)).toEqual([]));
    expect((await session.call('hr_find_people')).status).toBe(401);
    await hr.hire({ email, staffNumber });
  });

  test('leaves an account that was there before as it was', async () => {
    const email = 'invited@demo.example';
    const [{ id }] = await company.sql(
      'host',
      'INSERT INTO accounts (id, email) VALUES (gen_random_uuid(), $1) RETURNING id',
      [email],
    );
    const { employee } = await hr.hire({ email });
    await eventually(async () => expect(await accountsOf(email)).toEqual([{ id, employee_id: employee }]));
    await hr.save('hr_remove_employee', { employee });
    await eventually(async () => expect(await accountsOf(email)).toEqual([{ id, employee_id: null }]));
  });

  test('is not someone who has worked here, and a rehire goes alone', async () => {
    const { refusal } = await hr.try('hr_remove_employee', { employee: 'employee@demo.example' });
    expect(refusal?.reason).toContain('punches, payslips');
    const { employee } = await hr.hire();
    await hr.leave(employee, '2026-06-15');
    await hr.save('hr_end_employment', { employee, lastDay: '2026-01-31' });
    await hr.save('hr_resume_employment', { employee, firstDay: '2026-04-01' });
    expect(await hr.requests(employee)).toEqual(['2026-06-15 cancelled 1']);
    await hr.save('hr_remove_employee', { employee });
    expect((await historyOf(employee)).spells).toEqual([{ firstDay: '2024-01-01', lastDay: '2026-01-31' }]);
    expect(await hr.balance(employee)).toMatchObject({ entitled: 2 });
  });
});

import { rowButtons } from '../../test/cards.js';
import { demoCompany } from '../../test/demo-company.js';
import { Staffing } from '../../test/staffing.js';

const { company, call, idOf, sql } = demoCompany();
const hr = new Staffing(company);

type History = { spells: object[]; posts: { from: string; manager: string | null }[] };
const historyOf = (employee: string) => hr.read<History>('hr_get_employment', { employee });
const editButton = async (search: string) => rowButtons(await hr.try('hr_list_employees', { search }))[0][0];
const historyButtons = async (employee: string) =>
  rowButtons(await hr.try('hr_get_employment', { employee }));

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

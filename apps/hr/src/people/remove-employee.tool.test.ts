import { demoCompany } from '../../test/demo-company.js';
import { Staffing } from '../../test/staffing.js';

const { company } = demoCompany({ apps: ['host', 'hr'] });
const hr = new Staffing(company);

type History = { spells: object[]; posts: { from: string; manager: string | null }[] };
const historyOf = (employee: string) => hr.read<History>('hr_get_employment', { employee });

describe('a person who was added by mistake', () => {
  const accountsOf = (email: string) =>
    company.sql('host', 'SELECT id, employee_id FROM accounts WHERE email = $1', [email]);

  test('is removed with their account, which frees the email and the number', async () => {
    const { employee, email, staffNumber } = await hr.hire({ manager: 'manager@demo.example' });
    const report = await hr.hire({ manager: email });
    await company.settle();
    expect(await accountsOf(email)).toHaveLength(1);
    const session = await company.signIn(email.replace('@demo.example', ''));
    await hr.save('hr_remove_employee', { employee });
    expect(await hr.read('hr_list_employees', { search: email })).toMatchObject({ employees: [] });
    expect((await historyOf(report.id)).posts).toMatchObject([{ manager: 'Marta Manager' }]);
    await company.settle();
    expect(await accountsOf(email)).toEqual([]);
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
    await company.settle();
    expect(await accountsOf(email)).toEqual([{ id, employee_id: employee }]);
    await hr.save('hr_remove_employee', { employee });
    await company.settle();
    expect(await accountsOf(email)).toEqual([{ id, employee_id: null }]);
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

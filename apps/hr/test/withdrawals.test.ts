import type { Attendance } from '../src/attendance/attendance.js';
import { emptyCompany } from './empty-company.js';

const { company, ok, post, imported, withdraw, addOffice, addPerson } = emptyCompany();

const column = async (sql: string, key: string) =>
  (await company.sql('hr', sql, [key])).flatMap(Object.values);
const OWN = 'employee_id = (SELECT id FROM employees WHERE staff_number = $1)';
const newPerson = async () => addPerson(await addOffice('Poznań', 'Europe/Warsaw'));

function orders<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

describe.each(orders([0, 1, 2]))('three imports are withdrawn in the order %i, %i, %i', (...order) => {
  /** After each withdrawal, what is stored must be what the remaining files alone give. */
  async function check<Content>(
    kind: string,
    contents: Content[],
    fileOf: (content: Content, at: number) => string,
    expectOnly: (left: Content[]) => Promise<void>,
  ) {
    const imports = [];
    for (const [at, content] of contents.entries()) imports.push(await imported(kind, fileOf(content, at)));
    for (const [step, at] of order.entries()) {
      expect(await withdraw(kind, imports[at])).toMatchObject({ dryRun: false });
      await expectOnly(contents.filter((_, each) => !order.slice(0, step + 1).includes(each)));
    }
  }

  test('punches stay while a file or the clock has them', async () => {
    const person = await newPerson();
    await company.sql(
      'hr',
      `INSERT INTO punches SELECT id, '2025-02-03T08:00Z' FROM employees WHERE staff_number = $1`,
      [person],
    );
    await check(
      'punches',
      [
        [3, 4, 5],
        [4, 5, 6],
        [3, 5, 7],
      ],
      (days) => ['Employee ID,Time', ...days.map((day) => `${person},2025-02-0${day} 09:00`)].join('\n'),
      async (left) => {
        const days = await column(`SELECT extract(day FROM at)::int FROM punches WHERE ${OWN}`, person);
        expect(new Set(days)).toEqual(new Set([3, ...left.flat()]));
      },
    );
  });

  test.each([[[200, 300, 400]], [[200, 200, 100]]])(
    'a draft gives way to the one before it: %j',
    async (salaries) => {
      const person = await newPerson();
      await ok('hr_save_payslip', {
        employee: person,
        month: '2025-02',
        earnings: 'Salary: 100',
        net: '100',
      });
      await check<number>(
        'payroll',
        salaries,
        (salary, at) =>
          `Run ${'ABC'[at]}\nEmployee ID,Month,Salary,Net\n${person},2025-02,${salary},${salary}`,
        async (left) => {
          const amounts = `SELECT net::int, amount::int FROM payslips JOIN payslip_lines ON payslip_id = id WHERE ${OWN}`;
          expect(await column(amounts, person)).toEqual(Array(2).fill(left.at(-1) ?? 100));
        },
      );
    },
  );

  test('a company day gives way to the one before it', async () => {
    const office = await addOffice('Poznań', 'Europe/Warsaw');
    await ok('hr_set_company_day', { office, date: '2026-08-03', name: 'By hand' });
    await check<Record<number, string>>(
      'holidays',
      [
        { 3: 'Fair', 4: 'Fair' },
        { 4: 'Fair', 5: 'Trip' },
        { 3: 'Move', 5: 'Move' },
      ],
      (days) =>
        [
          'Office,Date,Name',
          ...Object.entries(days).map(([day, name]) => `${office},2026-08-0${day},${name}`),
        ].join('\n'),
      async (left) => {
        const days = `SELECT json_object_agg(extract(day FROM date), day.name) FROM company_days AS day JOIN offices ON id = office_id WHERE code = $1`;
        expect(await column(days, office)).toEqual([Object.assign({ 3: 'By hand' }, ...left)]);
      },
    );
  });
});

test.each<[string, (office: string, person: string) => string]>([
  ['punches', (_, person) => `Employee ID,Time\n${person},2025-02-03 09:00`],
  ['payroll', (_, person) => `Employee ID,Month,Salary,Net\n${person},2025-02,100,100`],
  ['holidays', (office) => `Office,Date,Name\n${office},2026-08-03,Fair`],
])(
  'a repeat of a %s file is withdrawn with the first import, and the preview says so',
  async (kind, fileOf) => {
    const office = await addOffice('Poznań', 'Europe/Warsaw');
    const file = fileOf(office, await addPerson(office));
    const [first, repeat] = [await imported(kind, file), await imported(kind, file)];
    const status = () => column('SELECT status FROM kit.imports WHERE id = $1', repeat.importId);
    expect(await post(`${kind}/${first.importId}/withdraw?dryRun=true`)).toMatchObject({
      removed: 1,
      notes: expect.arrayContaining([expect.stringContaining('imported again')]),
    });
    expect(await status()).toEqual(['done']);
    await withdraw(kind, first);
    expect(await status()).toEqual(['withdrawn']);
  },
);

test('what was done by hand after an import outlasts its withdrawal', async () => {
  const office = await addOffice('Poznań', 'Europe/Warsaw');
  const [same, discarded] = [await addPerson(office), await addPerson(office)];
  const payslip = { month: '2025-03', earnings: 'Salary: 100', net: '100' };
  await ok('hr_save_payslip', { ...payslip, employee: discarded });
  const payroll = await imported(
    'payroll',
    `Employee ID,Month,Salary,Net\n${same},2025-03,100,100\n${discarded},2025-03,5,5`,
  );
  await ok('hr_save_payslip', { ...payslip, employee: same });
  await ok('hr_discard_payslips', { month: '2025-03', employee: discarded });
  await withdraw('payroll', payroll);
  const nets = (person: string) => column(`SELECT net::int FROM payslips WHERE ${OWN}`, person);
  expect([await nets(same), await nets(discarded)]).toEqual([[100], []]);

  const holidays = await imported('holidays', `Office,Date,To,Name\n${office},2026-08-03,2026-08-05,Fair`);
  await ok('hr_set_company_day', { office, date: '2026-08-03', name: 'Renamed' });
  await ok('hr_remove_company_day', { office, date: '2026-08-04' });
  expect(await withdraw('holidays', holidays)).toMatchObject({ removed: 1 });
  expect(
    await column(
      'SELECT day.name FROM company_days AS day JOIN offices ON id = office_id WHERE code = $1',
      office,
    ),
  ).toEqual(['Renamed']);
});

test('imported punches show absences, only where the file reaches, until it is withdrawn', async () => {
  const office = await addOffice('Poznań', 'Europe/Warsaw');
  const [steady, missing, unlisted] = [
    await addPerson(office),
    await addPerson(office),
    await addPerson(office),
  ];
  const elsewhere = await newPerson();
  const days = [3, 4, 5, 6, 7, 10, 11, 12, 13, 14].map((day) => `2025-02-${String(day).padStart(2, '0')}`);
  const rows = (person: string, dates: string[]) =>
    dates.flatMap((date) => [`${person},${date} 09:00`, `${person},${date} 17:00`]);
  const file = [
    'Employee ID,Time',
    ...rows(steady, [...days, '2025-04-01']),
    ...rows(missing, days.slice(1, -1)),
    ...rows(elsewhere, days.slice(0, 2)),
  ];
  const absences = async (month: string) => {
    const people = [steady, missing, unlisted, elsewhere].map((employee) =>
      ok<Attendance>('hr_get_attendance', { employee, month }),
    );
    return (await Promise.all(people)).map(({ absentCount }) => absentCount);
  };

  const result = await imported('punches', file.join('\n'));
  expect(result.notes).toContainEqual(expect.stringContaining('counts as an absence'));
  expect(await absences('2025-02')).toEqual([0, 2, 0, 0]);
  expect(await absences('2025-03')).toEqual([0, 0, 0, 0]);
  await withdraw('punches', result);
  expect(await absences('2025-02')).toEqual([0, 0, 0, 0]);
});

import { demoCompany } from '../../test/demo-company.js';
import type { Payslip } from './payslips.js';

const { company, call, idOf, sql } = demoCompany();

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

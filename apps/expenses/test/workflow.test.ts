import { randomUUID } from 'node:crypto';
import { META } from '@atrium/contracts';
import { demoPeople } from '@atrium/demo-company';
import { type McpCaller, TEST_NOW, TestCompany } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import { parse } from 'csv-parse/sync';
import { ok } from './support.js';

/** An empty company runs on real time. */
const daysAgo = (days: number) => Temporal.Now.plainDateISO('UTC').subtract({ days }).toString();
const LUNCH = { amount: '40', date: daysAgo(2), category: 'meals', description: 'Lunch' };
const LOST = { justification: 'The receipt was lost' };
/** Finance in a company that was just set up, with no employee record. */
const ADMIN = { employeeId: null, roles: ['finance'] };

let company: TestCompany;
let employee: McpCaller,
  colleague: McpCaller,
  newYork: McpCaller,
  manager: McpCaller,
  director: McpCaller,
  finance: McpCaller;

const refusal = async (caller: McpCaller, tool: string, input = {}) =>
  (await caller.call(`expenses_${tool}`, input)).refusal?.code;
const approve = (caller: McpCaller, { id }) => ok(caller, 'decide_claim', { id, decision: 'approve' });
const inbox = async (caller: McpCaller) =>
  (await ok(caller, 'list_approvals', { limit: 200 })).approvals.map(({ id }) => id);

async function download(path: string) {
  const token = await company.issuer.mint(company.caller('finance', ADMIN), 'expenses', 60);
  const url = company.url('expenses') + path.replace('/api/downloads/expenses', '/downloads');
  return fetch(url, { headers: { authorization: `Bearer ${token}` } });
}

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['expenses'], demo: false });
  [employee, colleague, newYork, manager, director] = await Promise.all(
    ['employee', 'colleague', 'newyork', 'manager', 'director'].map((account) =>
      company.mcp('expenses', account),
    ),
  );
  finance = await company.mcp('expenses', 'finance', ADMIN);
});
afterAll(() => company.stop());

test('in an empty company every page of finance opens, and a claim says why it cannot be taken', async () => {
  const pages = (await finance.client.listTools()).tools.filter((tool) =>
    ['admin', 'team'].includes(tool._meta[META.tool].page?.group),
  );
  for (const { name } of pages) expect((await finance.call(name)).data?.count).toBe(0);
  expect(await refusal(finance, 'submit_claim', LUNCH)).toBe('no_employee_record');
  expect(await refusal(employee, 'submit_claim', LUNCH)).toBe('employee_not_known');
  expect(await refusal(finance, 'create_batch')).toBe('nothing_to_pay');
});

describe('once its people have arrived', () => {
  beforeAll(async () => {
    const people = demoPeople(Temporal.Instant.from(TEST_NOW)).filter(({ featured }) => featured);
    await company.sql(
      'expenses',
      `INSERT INTO directory.people SELECT (person ->> 'id')::uuid, person, '{}' FROM jsonb_array_elements($1) person`,
      [JSON.stringify(people)],
    );
  });

  test('EUR 100 and JPY 50,000 at 160 total EUR 412.50, and EUR 100 spent at 1.10 stays USD 110.00', async () => {
    const [date, later] = [daysAgo(9), daysAgo(2)];
    await ok(finance, 'save_rate', { base: 'EUR', quote: 'USD', rate: '1.10', date });
    await ok(finance, 'save_rate', { base: 'EUR', quote: 'JPY', rate: '160', date });
    const euros = await ok(newYork, 'submit_claim', {
      ...LUNCH,
      date,
      amount: '100',
      currency: 'EUR',
      project: 'Orion',
    });
    await ok(newYork, 'request_exception', {
      ...LUNCH,
      ...LOST,
      date,
      amount: '50000',
      currency: 'JPY',
      category: 'travel',
      project: 'orion',
    });
    await ok(finance, 'save_rate', { base: 'EUR', quote: 'USD', rate: '1.20', date: later });
    expect(await approve(manager, euros)).toMatchObject({ status: 'approved', homeAmount: '110.00' });

    expect(await ok(finance, 'get_spend', { currency: 'EUR' })).toMatchObject({
      total: '412.50',
      undecided: '312.50',
      byCategory: [
        { key: 'travel', amount: '312.50' },
        { key: 'meals', amount: '100.00' },
      ],
      byProject: [{ key: 'Orion', amount: '412.50', count: 2 }],
    });
    expect(await ok(manager, 'get_spend', { currency: 'CHF' })).toMatchObject({
      total: '0.00',
      unconverted: 2,
    });
    expect((await ok(director, 'get_spend')).count).toBe(0);
    expect(await refusal(employee, 'get_spend')).toBe('forbidden');
  });

  test('only its approver decides a claim, once, and never unseen', async () => {
    const { id, revision } = await ok(employee, 'submit_claim', LUNCH);
    const yes = { id, decision: 'approve' };
    expect(await inbox(manager)).toContain(id);
    expect(await inbox(finance)).not.toContain(id);
    expect(await refusal(director, 'decide_claim', yes)).toBe('claim_not_found');
    expect(await refusal(colleague, 'withdraw_claim', { id })).toBe('claim_not_found');
    expect(await refusal(colleague, 'get_claim', { id })).toBe('claim_not_found');

    await ok(manager, 'return_claim', { id, note: 'Who was there?' });
    expect(await refusal(manager, 'decide_claim', yes)).toBe('wrong_status');
    await ok(employee, 'change_claim', { id, amount: '45', description: 'Lunch with Ola' });
    expect(await refusal(manager, 'decide_claim', { ...yes, revision })).toBe('request_changed');
    expect(await refusal(employee, 'change_claim', { id, amount: '450' })).toBe('receipt_required');

    const answers = await Promise.all(
      [1, 2, 3].map(() => refusal(manager, 'decide_claim', { id, decision: 'reject' })),
    );
    expect(answers.filter(Boolean)).toEqual(['wrong_status', 'wrong_status']);
    const { steps } = await ok(employee, 'get_claim', { id });
    expect(steps.map(({ status }) => status)).toEqual(['submitted', 'returned', 'submitted', 'rejected']);
    expect(steps[1]).toMatchObject({ by: 'Marta Manager', note: 'Who was there?' });
  });

  test('nobody decides their own claim, and finance decides for someone with no manager', async () => {
    const felix = await company.mcp('expenses', 'finance');
    const own = await ok(felix, 'submit_claim', LUNCH);
    expect(await refusal(felix, 'decide_claim', { id: own.id, decision: 'approve' })).toBe('own_request');
    const { id } = await ok(director, 'submit_claim', LUNCH);
    expect(await inbox(felix)).toEqual([id]);
  });

  test('a rule is named, and an exception or a large claim goes on to finance', async () => {
    const rule = { category: 'software', currency: 'PLN', cap: '150', financeFrom: '100' };
    await ok(finance, 'save_rule', { ...rule, version: '0' });
    expect(await refusal(finance, 'save_rule', { ...rule, version: '0' })).toBe('already_exists');
    expect(await refusal(finance, 'save_rule', { receiptFrom: '-1' })).toBe('negative_limit');
    const licence = { ...LUNCH, category: 'software', amount: '160' };
    const refused = (await employee.call('expenses_submit_claim', licence)).refusal;
    expect(refused.reason).toMatch(/cap for “Software” is PLN\s150/);
    const [{ tool, arguments: offered }] = refused.alternatives;
    const exception = (await employee.call(tool, { ...offered, justification: 'Agreed' })).data;
    expect(exception.flags).toEqual(['over_cap']);

    for (const claim of [exception, await ok(employee, 'submit_claim', { ...licence, amount: '100' })]) {
      expect((await approve(manager, claim)).status).toBe('escalated');
      expect(await refusal(manager, 'decide_claim', { id: claim.id, decision: 'approve' })).toBe(
        'with_finance',
      );
      expect(await inbox(finance)).toContain(claim.id);
      expect((await approve(finance, claim)).status).toBe('approved');
    }
    await ok(finance, 'remove_rule', { category: 'software', currency: 'PLN' });
    expect((await ok(colleague, 'submit_claim', licence)).needsFinance).toBe(false);
  });

  test('a claim with no rate waits for finance, whose rate converts it and applies the policy', async () => {
    const { id } = await ok(colleague, 'submit_claim', { ...LUNCH, amount: '50.125', currency: 'JOD' });
    await approve(manager, { id });
    const [{ tool, arguments: offered }] = (
      await finance.call('expenses_decide_claim', { id, decision: 'approve' })
    ).refusal.alternatives;
    expect(await refusal(finance, 'save_rate', { ...offered, rate: '0' })).toBe('impossible_rate');
    expect((await finance.call(tool, { ...offered, rate: '5.2' })).data.converted).toBe(1);
    expect(await approve(finance, { id })).toMatchObject({
      homeAmount: '260.65',
      flags: ['receipt_required'],
      status: 'approved',
    });
  });

  test('the same amount on the same day is warned of, unless the first was withdrawn', async () => {
    const taxi = { ...LUNCH, amount: '17.17' };
    await ok(employee, 'withdraw_claim', { id: (await ok(employee, 'submit_claim', taxi)).id });
    const twins = await Promise.all([1, 2].map(() => ok(employee, 'submit_claim', taxi)));
    expect(twins.flatMap(({ flags }) => flags)).toEqual(['same_expense']);
  });

  test('mileage and per diems are worked out from the rates in force, and no day is paid twice', async () => {
    const day = (ago: number) => daysAgo(ago + 2);
    const drive = { distance: '300', date: day(0) };
    expect(await refusal(employee, 'claim_mileage', drive)).toBe('no_allowance');
    await ok(finance, 'save_allowance', {
      kind: 'mileage',
      currency: 'PLN',
      rate: '0.89',
      validFrom: day(30),
    });
    await ok(finance, 'save_allowance', {
      kind: 'mileage',
      currency: 'PLN',
      rate: '1.15',
      validFrom: day(5),
    });
    await ok(finance, 'save_allowance', {
      kind: 'per_diem',
      currency: 'PLN',
      rate: '45',
      validFrom: day(30),
    });
    const mileage = await ok(employee, 'claim_mileage', drive);
    expect(mileage).toMatchObject({ amount: '345.00', flags: [] });
    expect((await ok(employee, 'claim_mileage', { distance: '100', unit: 'mi', date: day(6) })).amount).toBe(
      '143.23',
    );
    expect(await refusal(employee, 'claim_mileage', { ...drive, distance: '-5' })).toBe(
      'impossible_distance',
    );
    expect(await refusal(employee, 'change_claim', { id: mileage.id, amount: '999' })).toBe(
      'calculated_claim',
    );

    expect((await ok(employee, 'claim_per_diem', { from: day(7), to: day(3) })).amount).toBe('225.00');
    expect(await refusal(employee, 'claim_per_diem', { from: day(3), to: day(1) })).toBe(
      'days_already_claimed',
    );
    expect((await ok(employee, 'claim_per_diem', { from: day(2), to: day(2) })).amount).toBe('45.00');
    expect(await refusal(employee, 'claim_per_diem', { from: day(0), to: day(1) })).toBe('end_before_start');
    expect(await refusal(employee, 'claim_per_diem', { from: '1990-01-01', to: day(20) })).toBe(
      'too_many_days',
    );
  });

  test('a batch takes each approved claim once, exports it as text, and is paid once', async () => {
    expect(await refusal(finance, 'create_batch')).toBe('several_currencies');
    const { preview } = await finance.call('expenses_create_batch', { currency: 'PLN' }, { preview: true });
    const description = '=SUM(A1), "żółć"\n午餐';
    const { id } = await approve(
      manager,
      await ok(employee, 'submit_claim', { ...LUNCH, amount: '0.35', description }),
    );
    const unseen = await finance.call('expenses_create_batch', preview.arguments, {
      fingerprint: preview.fingerprint,
    });
    expect(unseen.refusal.code).toBe('terms_changed');

    const cancelled = await ok(finance, 'cancel_batch', {
      id: (await ok(finance, 'create_batch', { currency: 'PLN' })).id,
    });
    const tries = await Promise.all(
      [1, 2, 3, 4].map(() =>
        finance.call('expenses_create_batch', { currency: 'PLN' }, { idempotencyKey: randomUUID() }),
      ),
    );
    const made = tries.filter(({ data }) => data);
    expect(made).toMatchObject([{ data: { total: '521.00', claimCount: 4 } }]);
    expect(await refusal(employee, 'withdraw_claim', { id })).toBe('wrong_status');
    expect(await refusal(finance, 'pay_batch', { id: cancelled.id })).toBe('batch_closed');

    const [{ data: batch, card }] = made;
    const paths = card.blocks.flatMap(({ path }) => path ?? []);
    const [payments, details] = await Promise.all(
      paths.map(async (path) => parse(await (await download(path)).text(), { columns: true })),
    );
    expect(payments.map((row) => [row['Staff number'], row.Amount])).toEqual([
      ['00101', '260.35'],
      ['00102', '260.65'],
    ]);
    expect(details.map((row) => row.Description)).toContain(`'${description}`);

    const answers = await Promise.all([1, 2].map(() => refusal(finance, 'pay_batch', { id: batch.id })));
    expect(answers.filter(Boolean)).toEqual(['batch_closed']);
    expect((await ok(employee, 'get_claim', { id })).status).toBe('paid');
    expect((await download(paths[0])).status).toBe(404);
    expect(await refusal(finance, 'create_batch', { currency: 'PLN' })).toBe('nothing_to_pay');
  });
});

import type { McpCaller } from '@atrium/testing';
import { ADMIN, approve, LUNCH, newCompany } from '../../test/new-company.js';
import { callers, ok, refusal } from '../../test/support.js';

const company = newCompany();
let employee: McpCaller, colleague: McpCaller, manager: McpCaller, director: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, colleague, manager, director] = await callers(
    company,
    'employee',
    'colleague',
    'manager',
    'director',
  );
  finance = await company.mcp('expenses', 'finance', ADMIN);
});

const inbox = async (caller: McpCaller) =>
  (await ok(caller, 'list_approvals', { limit: 200 })).approvals.map(({ id }) => id);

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

import { randomUUID } from 'node:crypto';
import type { McpCaller } from '@atrium/testing';
import { parse } from 'csv-parse/sync';
import { ADMIN, approve, LUNCH, newCompany } from '../../test/new-company.js';
import { callers, LOST, ok, refusal } from '../../test/support.js';

const company = newCompany();
let employee: McpCaller, colleague: McpCaller, newYork: McpCaller, manager: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, colleague, newYork, manager] = await callers(
    company,
    'employee',
    'colleague',
    'newyork',
    'manager',
  );
  finance = await company.mcp('expenses', 'finance', ADMIN);
});

async function download(path: string) {
  const token = await company.issuer.mint(company.caller('finance', ADMIN), 'expenses', 60);
  const url = company.url('expenses') + path.replace('/api/downloads/expenses', '/downloads');
  return fetch(url, { headers: { authorization: `Bearer ${token}` } });
}

test('a batch takes each approved claim once, exports it as text, and is paid once', async () => {
  await approve(manager, await ok(newYork, 'submit_claim', LUNCH));
  for (const amount of ['160', '100'])
    await approve(manager, await ok(employee, 'submit_claim', { ...LUNCH, amount }));
  await approve(finance, await ok(colleague, 'request_exception', { ...LUNCH, ...LOST, amount: '260.65' }));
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

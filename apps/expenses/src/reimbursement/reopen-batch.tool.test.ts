import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate } from '../../test/clean-slate.js';
import { ok } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
const { saveRate, preview, get, approve, batch, exportBatch, claim } = cleanSlate(company);
let finance: McpCaller;

beforeAll(async () => {
  finance = await company.mcp('expenses', 'finance');
});

test.each(['4.31', '4310'])(
  'an exported batch is reopened only as it was exported, and not at a rate of %s',
  async (rate) => {
    await saveRate('43.1');
    await approve(await claim());
    await approve(await claim({ currency: 'PLN' }));
    const { id } = await batch();
    await exportBatch({ id });
    await ok(finance, 'cancel_batch', { id });
    expect((await ok(finance, 'reopen_batch', { id })).total).toBe('176.40');

    await saveRate(rate);
    await ok(finance, 'cancel_batch', { id });
    expect((await preview('reopen_batch', { id })).refusal).toMatchObject({
      code: 'batch_changed',
      alternatives: [{ tool: 'expenses_create_batch' }],
    });
  },
);

test('reopening a paid batch changes none of its claims', async () => {
  await saveRate('4.31');
  const tea = await approve(await claim());
  const { id } = await batch();
  await ok(finance, 'pay_batch', { id });
  await saveRate('4310');
  expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({ status: 'open', total: '17.24' });
  await ok(finance, 'pay_batch', { id });
  expect(await get(tea)).toMatchObject({ status: 'paid', homeAmount: '17.24' });
});

import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate } from '../../test/clean-slate.js';
import { doAndUndo, ok, refusal } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
const { preview, get, approve, claim } = cleanSlate(company);
let finance: McpCaller;

beforeAll(async () => {
  finance = await company.mcp('expenses', 'finance');
});

test('open claims follow the policy, and a rule that exists is not added twice', async () => {
  const licence = await claim({ amount: '150', currency: 'PLN', category: 'software' });
  const rule = { category: 'software', cap: '100', version: '0' };
  await ok(finance, 'save_rule', rule);
  expect(await get(licence)).toMatchObject({ flags: ['over_cap'], needsFinance: true });
  expect((await preview('save_rule', rule)).refusal.reason).toMatch(/already exists/);
  await ok(finance, 'remove_rule', { category: 'software' });
  expect((await approve(licence)).status).toBe('approved');
});

test('an edit keeps the limits that it leaves out, and each change is undone', async () => {
  const rule = { category: 'software', cap: '100', oldestDays: 30 };
  const list = () => finance.call('expenses_list_rules', { search: 'Software' });
  await doAndUndo(finance, 'save_rule', rule);
  expect((await list()).data.rules).toEqual([]);

  await ok(finance, 'save_rule', rule);
  const [edit, remove] = (await list()).card.blocks[0].rows[0].followUps;
  expect(edit.arguments).toEqual({ ...rule, version: '1' });
  expect(remove.arguments).toEqual({ category: 'software', version: '1' });
  const change = { category: 'software', receiptFrom: '50', clear: ['cap'] };
  const { data } = await preview('save_rule', change);
  expect([data.cap, data.receiptFrom, data.oldestDays]).toEqual([undefined, '50', 30]);

  await doAndUndo(finance, 'save_rule', change);
  expect((await list()).data.rules).toEqual([{ ...rule, version: '3' }]);
  expect(await refusal(finance, 'save_rule', edit.arguments)).toBe('edited_meanwhile');
  await doAndUndo(finance, 'remove_rule', { category: 'software' });
  expect((await list()).data.rules).toEqual([{ ...rule, version: '1' }]);
  expect(await refusal(finance, 'remove_rule', { category: 'training' })).toBe('rule_not_found');
});

import type { McpCaller } from '@atrium/testing';
import { ADMIN, approve, daysAgo, LUNCH, newCompany } from '../../test/new-company.js';
import { callers, ok, refusal } from '../../test/support.js';

const company = newCompany();
let employee: McpCaller, colleague: McpCaller, manager: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, colleague, manager] = await callers(company, 'employee', 'colleague', 'manager');
  finance = await company.mcp('expenses', 'finance', ADMIN);
});

const approved = async (owner: McpCaller, claim: object) =>
  approve(manager, await ok(owner, 'submit_claim', { ...LUNCH, ...claim }));

test('a batch opens to its total for each person and to their claims, a page of people at a time', async () => {
  await approved(colleague, { amount: '7.05' });
  await approved(employee, { amount: '10.10' });
  await approved(employee, { amount: '20.20', date: daysAgo(3) });
  const { id } = await ok(finance, 'create_batch');
  const { data, card } = await finance.call('expenses_get_batch', { id, limit: 1 });
  expect(data).toMatchObject({
    total: '37.35',
    payeeCount: 2,
    payees: [{ name: 'Emma Employee', staffNumber: '00101', claimCount: 2, total: '30.30' }],
    claims: [{ amount: '20.20' }, { amount: '10.10' }],
  });
  expect(await ok(finance, 'get_batch', card.followUps.at(-1).arguments)).toMatchObject({
    payees: [{ total: '7.05' }],
    claims: [{ employee: 'Colin Colleague' }],
    nextCursor: null,
  });
  expect(await refusal(manager, 'get_batch', { id })).toBe('forbidden');
  await ok(finance, 'cancel_batch', { id });
  expect(await ok(finance, 'get_batch', { id })).toMatchObject({ payees: [], claims: [] });
});

test('a possible duplicate is pointed out at every step until it is paid', async () => {
  await approved(employee, {});
  await approved(employee, {});
  const shown = async (caller: McpCaller, tool: string, input = {}, options = {}) =>
    JSON.stringify((await caller.call(`expenses_${tool}`, input, options)).card);
  const WARNING = /1 claim may be a duplicate: Emma Employee, PLN\s40\.00/;
  expect(await shown(employee, 'list_claims')).toContain('Same amount and day');
  expect(await shown(finance, 'create_batch', {}, { preview: true })).toMatch(WARNING);
  const { id } = await ok(finance, 'create_batch');
  expect(await shown(finance, 'get_batch', { id })).toMatch(WARNING);
  expect(await shown(finance, 'get_batch', { id })).toContain('Same amount and day');
  expect(await shown(finance, 'pay_batch', { id }, { preview: true })).toMatch(WARNING);
  await ok(finance, 'pay_batch', { id });
  expect(await shown(finance, 'get_batch', { id })).not.toMatch(/duplicate|Same amount/);
  expect(await shown(employee, 'list_claims')).not.toContain('Same amount');
});

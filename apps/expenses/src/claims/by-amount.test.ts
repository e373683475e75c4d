import type { McpCaller } from '@atrium/testing';
import { ADMIN, approve, daysAgo, LUNCH, newCompany } from '../../test/new-company.js';
import { callers, ok } from '../../test/support.js';

const company = newCompany();
let warsaw: McpCaller, shanghai: McpCaller, newYork: McpCaller, manager: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [warsaw, shanghai, newYork, manager] = await callers(company, 'employee', 'shanghai', 'newyork', 'manager');
  finance = await company.mcp('expenses', 'finance', ADMIN);
});

const claim = (owner: McpCaller, amount: string, currency?: string) =>
  ok(owner, 'submit_claim', { ...LUNCH, amount, currency });
const rate = (quote: string, price: string) =>
  ok(finance, 'save_rate', { base: 'EUR', quote, rate: price, date: daysAgo(3) });

/** Two rows a page, so that the order must hold from page to page. */
async function sorted(caller: McpCaller, tool: string, sort: string, cursor?: string): Promise<string[]> {
  const { claims, nextCursor } = await ok(caller, tool, { sort, cursor, limit: 2 });
  const rest = nextCursor ? await sorted(caller, tool, sort, nextCursor) : [];
  return [...claims.map(({ amount, currency }) => `${Number(amount)} ${currency}`), ...rest];
}

test('claims and batches of several offices are sorted by what they are worth', async () => {
  await rate('PLN', '4');
  await rate('USD', '1');
  await rate('CNY', '8');
  const valued = [await claim(shanghai, '90'), await claim(warsaw, '60'), await claim(newYork, '20')];
  await claim(warsaw, '18', 'EUR');
  await claim(warsaw, '5', 'GBP');
  const rising = ['90 CNY', '60 PLN', '18 EUR', '20 USD'];
  expect(await sorted(finance, 'list_queue', 'amount')).toEqual([...rising, '5 GBP']);
  expect(await sorted(finance, 'list_queue', '-amount')).toEqual([...rising.toReversed(), '5 GBP']);
  expect(await sorted(warsaw, 'list_claims', '-amount')).toEqual(['18 EUR', '60 PLN', '5 GBP']);

  for (const each of valued) {
    await approve(manager, each);
    await ok(finance, 'create_batch', { currency: each.currency });
  }
  const { batches } = await ok(finance, 'list_batches', { sort: '-total' });
  expect(batches.map(({ currency }) => currency)).toEqual(['USD', 'PLN', 'CNY']);
});

test('a home currency that has no rate is sorted apart, after the others', async () => {
  await rate('PLN', '4');
  await rate('USD', '1');
  for (const [owner, amount] of [
    [shanghai, '30'],
    [shanghai, '90'],
    [warsaw, '60'],
    [newYork, '20'],
  ] as const)
    await claim(owner, amount);
  expect(await sorted(finance, 'list_queue', '-amount')).toEqual(['20 USD', '60 PLN', '90 CNY', '30 CNY']);
});

import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate, DAY, EUR, HKD } from '../../test/clean-slate.js';
import { callers, importRates, ok, withdrawRates } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });
const { saveRate, get, approve, batch, exportBatch, claim, exception } = cleanSlate(company);
let employee: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, finance] = await callers(company, 'employee', 'finance');
});

describe('a corrected rate', () => {
  test('changes a batch until it is exported, and then only when it is cancelled', async () => {
    await saveRate('43.1');
    const tea = await approve(await claim());
    const open = await batch();
    await saveRate('4.5');
    expect(await exportBatch(open)).toContain(',18.00,');

    expect((await saveRate('4.31')).warnings).toEqual([expect.stringMatching(/exported.*18\.00.*17\.24/)]);
    expect((await ok(finance, 'get_batch', { id: open.id })).total).toBe('18.00');
    await ok(finance, 'cancel_batch', { id: open.id });
    expect(await get(tea)).toMatchObject({ homeAmount: '17.24', status: 'approved' });
  });

  test('leaves a paid claim alone, and says so', async () => {
    await saveRate('43.1');
    const tea = await approve(await claim());
    await ok(finance, 'pay_batch', { id: (await batch()).id });
    expect((await saveRate('4.31')).warnings).toEqual([expect.stringMatching(/already paid.*Emma.*172\.40/)]);
    expect((await get(tea)).homeAmount).toBe('172.40');
  });

  test('takes a claim that outgrows its approval out of its batch, until the slip is mended', async () => {
    const [dinner] = [
      await approve(await claim({ amount: '40' })),
      await approve(await claim({ currency: 'PLN' })),
    ];
    const { id } = await batch();
    await saveRate('430');
    expect(await get(dinner)).toMatchObject({
      status: 'escalated',
      flags: ['over_cap', 'receipt_required'],
    });
    expect(await ok(finance, 'get_batch', { id })).toMatchObject({ total: '4.00', claimCount: 1 });
    await ok(finance, 'remove_rate', EUR);
    expect(await get(dinner)).toMatchObject({ status: 'scheduled', homeAmount: '172.00', flags: [] });
    expect(await ok(finance, 'get_batch', { id })).toMatchObject({ total: '176.00', claimCount: 2 });
  });

  test.each<[string, () => Promise<unknown>]>([
    ['a rate ten times too low', () => saveRate('0.8', HKD).then(() => saveRate('8', HKD))],
    ['a removed rate', () => ok(finance, 'remove_rate', HKD).then(() => saveRate('8', HKD))],
    [
      'a withdrawn import',
      async () =>
        withdrawRates(
          company,
          (await importRates(company, `Date,From,To,Rate\n${DAY},HKD,PLN,0.08\n`)).importId,
        ),
    ],
  ])("after %s, a claim has finance's approval and its batch", async (_, slipAndUndo) => {
    await saveRate('8', HKD);
    const flight = await approve(await exception());
    await ok(finance, 'decide_claim', { id: flight.id, decision: 'approve' });
    const { id } = await batch();
    await slipAndUndo();
    expect(await get(flight)).toMatchObject({ status: 'scheduled', homeAmount: '2400.00' });
    expect(await ok(finance, 'get_batch', { id })).toMatchObject({ status: 'open', total: '2400.00' });
  });

  test('does not bring back an approval that finance has taken away', async () => {
    await saveRate('8', HKD);
    const flight = await approve(await exception());
    await ok(finance, 'decide_claim', { id: flight.id, decision: 'approve' });
    await saveRate('8.1', HKD);
    await ok(finance, 'return_claim', { id: flight.id, note: 'Which flight?' });
    await ok(employee, 'change_claim', { id: flight.id, description: 'Flight to Macau' });
    await approve(flight);
    await saveRate('8', HKD);
    expect((await get(flight)).status).toBe('escalated');
  });

  test('misses no claim that is filed at the same moment', async () => {
    const filing = (amount: number) => claim({ amount: String(amount) });
    await Promise.all([filing(1), filing(2), saveRate('4.4'), filing(3), filing(4)]);
    expect(await company.sql('expenses', 'SELECT FROM claims WHERE rate_to <> 4.4')).toEqual([]);
  });
});

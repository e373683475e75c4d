import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate, DAY, EUR } from './clean-slate.js';
import { callers, ok } from './support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });
const { saveRate, preview, get, approve, batch, exportBatch, claim } = cleanSlate(company);
let employee: McpCaller, finance: McpCaller;

beforeAll(async () => {
  [employee, finance] = await callers(company, 'employee', 'finance');
});

async function told(account: string, pattern: RegExp) {
  await company.settle();
  const all = await (await company.signIn(account)).notifications();
  const found = all.filter(({ text }) => pattern.test(text));
  expect(found).not.toEqual([]);
  return found;
}

test('a corrected rate converts an open claim again, in the preview, its history and a notification', async () => {
  expect((await saveRate('43.1')).warnings).toEqual([expect.stringMatching(/43\.1.*jump.*4\.3 /)]);
  const tea = await approve(await claim({ description: 'Mint tea' }));
  expect(tea.homeAmount).toBe('172.40');

  const { data, text } = await preview('save_rate', { ...EUR, rate: '4.31' });
  expect(text).toContain('Emma Employee');
  expect(data).toMatchObject({
    warnings: [],
    affected: [{ before: expect.stringContaining('172.40'), after: expect.stringContaining('17.24') }],
  });
  expect((await get(tea)).homeAmount).toBe('172.40');

  await saveRate('4.31');
  const { steps, ...corrected } = await get(tea);
  expect(corrected).toMatchObject({ homeAmount: '17.24', rate: '4.31', status: 'approved' });
  expect(steps.at(-1).correction).toEqual({ cause: 'rate', before: '172.40', after: '17.24' });
  await told('employee', /Mint tea.*17\.24.*172\.40/);
  expect((await batch()).total).toBe('17.24');
});

test('a batch with a stale amount is not exported until that is corrected', async () => {
  await saveRate('43.1');
  await approve(await claim());
  const { id } = await batch();
  await company.sql('expenses', 'UPDATE rates SET rate = 4.31 WHERE rate = 43.1');
  const response = await (
    await company.signIn('finance')
  ).download(`/api/downloads/expenses/batch_payments/${id}`);
  expect([response.status, (await response.json()).code]).toEqual([409, 'stale_claims']);

  const { card } = await finance.call('expenses_get_batch', { id });
  expect(card.blocks.map(({ type }) => type)).not.toContain('file');
  await finance.call(card.followUps[0].tool, card.followUps[0].arguments);
  expect(await exportBatch({ id })).toContain(',17.24,');
});

test('a batch that was paid or cancelled by mistake is reopened, with the claims that are still free', async () => {
  const [kept, gone] = [await approve(await claim()), await approve(await claim({ amount: '5' }))];
  const { id } = await batch();
  await ok(finance, 'pay_batch', { id });
  expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({ status: 'open', total: '38.70' });
  await told('employee', /as paid by mistake/);

  await ok(finance, 'cancel_batch', { id });
  await ok(employee, 'withdraw_claim', { id: gone.id });
  expect(await ok(finance, 'reopen_batch', { id })).toMatchObject({
    total: '17.20',
    warnings: expect.arrayContaining([expect.stringMatching(/Emma Employee, EUR\s5\.00 \(Withdrawn\)/)]),
  });
  expect((await get(kept)).status).toBe('scheduled');
});

test("a claim is charged only to a project that its owner can see, and follows the project's name", async () => {
  const refusalOf = async (project: string) =>
    (await employee.call('expenses_claim_mileage', { distance: '5', date: DAY, project })).refusal;
  expect(await refusalOf('Atlas')).toMatchObject({
    code: 'unknown_project',
    nextStep: expect.stringMatching(/from Lyra, Orion,? and Vega\.$/),
  });
  expect((await refusalOf('Perseus')).code).toBe('unknown_project');
  expect((await claim({ project: 'project orion' })).project).toBe('Orion');

  const hr = await company.mcp('intranet', 'hr');
  const { id } = (await hr.call('intranet_add_project', { name: 'Wren', open: true })).data;
  await company.settle();
  const tea = await claim({ project: 'wren' });
  await hr.call('intranet_edit_project', { id, name: 'Robin', open: true });
  await company.settle();
  expect((await get(tea)).project).toBe('Robin');
  await hr.call('intranet_remove_project', { id });
  await company.settle();
  expect((await refusalOf('Robin'))?.code).toBe('unknown_project');
});

test('claims that an earlier version left stale are reported once, kept out of batches, and corrected with a yes', async () => {
  await saveRate('43.1');
  await saveRate('100', { base: 'EUR', quote: 'RUB', date: DAY });
  const [tea, roubles] = [await approve(await claim()), await approve(await claim({ currency: 'RUB' }))];
  await company.sql(
    'expenses',
    `UPDATE rates SET rate = 4.31 WHERE rate = 43.1; UPDATE rates SET date = '2022-03-01' WHERE quote = 'RUB';
       DELETE FROM job_marks WHERE job = 'report-stale-claims'`,
  );
  await company.kill('expenses');
  await company.startAll();
  const [{ followUps }] = await told('finance', /^2 open claims do not agree/);

  await saveRate('1.1', { ...EUR, quote: 'USD' });
  expect((await get(tea)).homeAmount).toBe('172.40');
  expect((await preview('create_batch')).refusal.code).toBe('stale_claims');
  expect((await ok(finance, 'list_stale_claims')).claims).toContainEqual(
    expect.objectContaining({ id: tea.id, corrected: expect.objectContaining({ homeAmount: '17.24' }) }),
  );
  expect((await finance.call(followUps[0].tool, followUps[0].arguments)).data.corrected).toBe(2);
  expect(await get(tea)).toMatchObject({ homeAmount: '17.24', status: 'approved' });
  expect(await get(roubles)).toMatchObject({ flags: ['no_rate'], status: 'escalated' });
  expect((await ok(finance, 'list_stale_claims')).count).toBe(0);
});

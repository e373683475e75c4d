import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, type HostClient, TestCompany, untilReady } from '@atrium/testing';
import { atrium, privateFolder } from './helpers.js';
import { expectNotice, succeed } from './operations/office.js';

const folder = privateFolder();
let company: TestCompany;
let employee: HostClient, colleague: HostClient, finance: HostClient;
let cents = 1000;

const signIn = async () => {
  [employee, colleague, finance] = await Promise.all(
    ['employee', 'colleague', 'finance'].map((name) => company.signIn(name)),
  );
};
const call = async (person: HostClient, tool: string, input = {}) =>
  (await succeed(person, `expenses_${tool}`, input)).data;
const refusal = async (person: HostClient, tool: string, input = {}) =>
  ((await person.call(`expenses_${tool}`, input)).body as { code?: string }).code;
const payments = async (id: string) =>
  (await finance.download(`/api/downloads/expenses/batch_payments/${id}`)).status;

async function file(person = employee): Promise<string> {
  const claim = {
    amount: (++cents / 100).toFixed(2),
    currency: 'PLN',
    date: '2026-03-09',
    category: 'meals',
    description: 'Lunch',
  };
  return (await call(person, 'submit_claim', claim)).id as string;
}
async function approve(id: string): Promise<string> {
  await call(finance, 'decide_claim', { id, decision: 'approve' });
  return id;
}
const batchUp = async () => (await call(finance, 'create_batch', { currency: 'PLN' })).id as string;
const payDue = async () => call(finance, 'pay_batch', { id: await batchUp() });
const statusOf = async (id: string) => (await call(finance, 'get_claim', { id })).status;

async function held(): Promise<Record<string, string>> {
  const { claims } = (await call(finance, 'list_held_claims', { limit: 50 })) as {
    claims: { id: string; reason: string }[];
  };
  return Object.fromEntries(claims.map(({ id, reason }) => [id, reason]));
}

async function operate(app: string, ...args: string[]): Promise<void> {
  const result = await atrium(args, { ATRIUM_DATABASE_URL: company.envOf(app).ATRIUM_DATABASE_URL });
  if (result.code !== 0) throw new Error(result.stderr);
}
async function backUp(app = 'expenses'): Promise<string> {
  const path = join(folder, randomUUID());
  await operate(app, 'backup', path, '--app', app);
  return path;
}
/** Expenses' own data is gone by then, so only the host knows what happened. */
async function load(path: string, app = 'expenses'): Promise<void> {
  await company.kill(app);
  if (app === 'expenses') await company.sql(app, 'DROP SCHEMA public CASCADE');
  await operate(app, 'restore', path, '--replace');
}
async function start(...apps: string[]): Promise<void> {
  await Promise.all(apps.map((app) => company.startApp(app)));
  await Promise.all(apps.map((app) => untilReady(company.url(app))));
}
async function restore(path: string): Promise<void> {
  await load(path);
  await start('expenses');
}

beforeAll(async () => {
  // A restore tells from pg-boss's table how long the host was running.
  company = await TestCompany.start({ apps: ['host', 'hr', 'expenses'], jobsOnDemand: false });
  await signIn();
});
beforeEach(() => company.sql('expenses', 'TRUNCATE claims, claim_steps, batches, lost_claimants'));
afterAll(async () => {
  await company?.stop();
  rmSync(folder, { recursive: true });
});

test('what was paid or exported since the backup is held until it is cleared, and the rest stays payable', async () => {
  const exported = await approve(await file());
  const exportedBatch = await batchUp();
  const resting = await approve(await file());
  const restingBatch = await batchUp();
  const [approved, submitted, untouched] = [await approve(await file()), await file(), await file()];
  const backup = await backUp();

  expect(await payments(exportedBatch)).toBe(200);
  await approve(submitted);
  await approve(await file(colleague));
  await payDue();
  await approve(untouched);
  await finance.send('POST', '/api/tools/expenses_create_batch?dryRun=true', { currency: 'PLN' });
  expect(await refusal(finance, 'pay_batch', { id: randomUUID() })).toBe('batch_not_found');
  const rates = await fetch(`${company.url('host')}/api/imports/rates?filename=rates.csv`, {
    method: 'POST',
    headers: { authorization: `Bearer ${finance.token}`, 'content-type': 'application/octet-stream' },
    body: 'Date,USD\n2020-01-02,1.12\n',
  });
  expect(rates.status).toBe(200);
  await restore(backup);

  const expected = { [exported]: 'batched', [approved]: 'batched', [submitted]: 'batched' };
  expect(await held()).toEqual(expected);
  await expectNotice(finance, /3 claims are held/);
  await expectNotice(finance, /expenses was restored .* known to be lost: 8\.$/);
  await expectNotice(colleague, /expenses was restored .* probably lost/);
  const { changes } = (await succeed(finance, 'system_list_lost_changes', { sort: 'at' })).data as {
    changes: { operation: string }[];
  };
  expect(changes.map(({ operation }) => operation.replace('expenses_', '')).join(' ')).toBe(
    'download:batch_payments decide_claim submit_claim decide_claim create_batch pay_batch decide_claim import:rates',
  );
  expect((await succeed(await company.signIn('hr'), 'system_list_lost_changes')).data.changes).toEqual([]);

  expect(await payments(exportedBatch)).toBe(409);
  expect(await refusal(finance, 'pay_batch', { id: exportedBatch })).toBe('held_claims');
  expect(await refusal(finance, 'create_batch')).toBe('held_claims');
  expect(await refusal(employee, 'withdraw_claim', { id: approved })).toBe('held_claims');
  await call(finance, 'cancel_batch', { id: exportedBatch });
  expect(await refusal(finance, 'reopen_batch', { id: exportedBatch })).toBe('held_claims');

  const [refiled, fresh] = [await approve(await file(colleague)), await approve(await file())];
  await approve(untouched);
  await approve(submitted);
  await call(finance, 'pay_batch', { id: restingBatch });
  expect(await payDue()).toMatchObject({ claimCount: 2 });
  expect(await Promise.all([resting, untouched, fresh].map(statusOf))).toEqual(['paid', 'paid', 'paid']);
  expect(await held()).toEqual({ ...expected, [refiled]: 'refiled' });

  await call(finance, 'clear_held_claims', { id: exported, outcome: 'not_paid' });
  expect(await call(finance, 'clear_held_claims', { outcome: 'paid' })).toMatchObject({ cleared: 3 });
  expect(await call(employee, 'get_claim', { id: approved })).toMatchObject({
    status: 'paid',
    steps: expect.arrayContaining([
      expect.objectContaining({ note: 'Checked after a restore: already paid' }),
    ]),
  });
  expect(await payDue()).toMatchObject({ claimCount: 1 });
  expect(
    await company.sql('expenses', `SELECT sum(total) AS paid FROM batches WHERE status = 'paid'`),
  ).toEqual(await company.sql('expenses', 'SELECT sum(home_amount) AS paid FROM claims'));

  await restore(backup);
  expect(Object.keys(await held()).toSorted()).toEqual(
    [exported, resting, approved, submitted, untouched].toSorted(),
  );
  await call(finance, 'clear_held_claims', { batch: restingBatch, outcome: 'paid' });
  expect(await call(finance, 'get_batch', { id: restingBatch })).toMatchObject({ status: 'paid' });
});

test('a claim that a lost one may have replaced is held, and its owner and finance are warned', async () => {
  const [replaced, other] = [await file(), await file(colleague)];
  await file();
  const backup = await backUp();
  await call(employee, 'withdraw_claim', { id: replaced });
  await call(colleague, 'withdraw_claim', { id: other });
  const lost = await approve(await file());
  await payDue();
  await restore(backup);
  expect(await held()).toEqual({ [replaced]: 'refiled' });
  await expectNotice(finance, /until the host has said what was lost/);
  await expectNotice(finance, /may have been paid: Emma/);
  await expectNotice(employee, /ask finance before you file it again/);

  // What a restore of the host leaves of someone who was hired after its backup.
  await company.sql('host', `UPDATE writes SET account_id = gen_random_uuid() WHERE record_id = '${lost}'`);
  await restore(backup);
  const again = await file(colleague);
  expect(await held()).toEqual({ [replaced]: 'refiled', [other]: 'refiled', [again]: 'refiled' });
});

test('reopening a batch that was recorded as already paid approves nothing', async () => {
  const ids = [await approve(await file()), await file(), await file()];
  await call(finance, 'return_claim', { id: ids[2], note: 'Which client?' });
  const settleAndReopen = async (id?: string) => {
    await company.sql('expenses', `UPDATE claims SET held = 'no_record' WHERE batch_id IS NULL`);
    await call(finance, 'clear_held_claims', { id, outcome: 'paid' });
    const [paid] = await company.sql<{ id: string }>(
      'expenses',
      `SELECT id FROM batches WHERE status = 'paid'`,
    );
    return call(finance, 'reopen_batch', paid);
  };
  const { homeAmount: total } = await call(finance, 'get_claim', { id: ids[0] });
  expect(await settleAndReopen()).toMatchObject({ status: 'open', claimCount: 1, total });
  expect(await settleAndReopen(ids[1])).toMatchObject({ status: 'cancelled', claimCount: 0 });
  expect(await Promise.all(ids.map(statusOf))).toEqual(['scheduled', 'submitted', 'returned']);
});

test('the database that is replaced gives away a payment of which the host knows nothing', async () => {
  const paid = await approve(await file());
  await file();
  const backup = await backUp();
  await payDue();
  await company.sql('host', 'DELETE FROM writes');
  await company.kill('expenses');
  await operate('expenses', 'restore', backup, '--replace');
  await start('expenses');
  expect(await held()).toEqual({ [paid]: 'batched' });
});

test('nothing is payable until the host has answered, and a batch whose answer it never had holds all', async () => {
  const id = await approve(await file());
  const backup = await backUp();
  await payDue();
  // What a crash of the host between the commit and its note leaves.
  await company.sql(
    'host',
    `UPDATE writes SET done_at = NULL, record_id = NULL, concerns = '{}' WHERE id IN (SELECT id FROM writes ORDER BY sent_at DESC LIMIT 2)`,
  );
  const direct = await company.mcp('expenses', 'finance');
  await load(backup);
  await company.kill('host');
  await company.startApp('expenses');
  expect(await company.sql('expenses', 'SELECT held FROM claims')).toEqual([{ held: 'unanswered' }]);

  await start('host');
  await eventually(async () => expect(await held()).toEqual({ [id]: 'no_record' }));
  expect((await direct.call('expenses_create_batch', {})).refusal).toMatchObject({ code: 'held_claims' });
  await company.sql('host', 'DELETE FROM writes WHERE done_at IS NULL');
});

test('with the host restored too, its notes are used if they can be read and are current, and else all is held', async () => {
  const [paid, waiting] = [await approve(await file()), await file()];
  const [hostBackup, backup] = await Promise.all([backUp('host'), backUp()]);
  await payDue();
  const restoreBoth = async () => {
    await Promise.all([load(hostBackup, 'host'), load(backup)]);
    await start('host', 'expenses');
    await signIn();
  };
  // A quiet time is no gap, as long as the host was running.
  const age = (table: string, column: string) =>
    company.sql('host', `UPDATE ${table} SET ${column} = ${column} - interval '20 minutes'`);
  await eventually(async () => expect(await company.sql('host', 'SELECT FROM jobs.job')).not.toEqual([]));
  await age('writes', 'sent_at');
  await restoreBoth();
  expect(await held()).toEqual({ [paid]: 'batched' });

  await company.kill('host');
  await age('jobs.job', 'created_on');
  await restoreBoth();
  expect(await held()).toEqual({ [paid]: 'batched', [waiting]: 'no_record' });

  await company.kill('host');
  await company.sql('host', 'DROP TABLE writes');
  await restoreBoth();
  const later = await file(colleague);
  expect(await held()).toEqual({ [paid]: 'no_record', [waiting]: 'no_record', [later]: 'refiled' });
  await expectNotice(finance, /so there may be more/);
  await call(finance, 'clear_held_claims', { outcome: 'not_paid' });
  expect(await payDue()).toMatchObject({ claimCount: 1 });
});

import { type ToolAnswer } from '@atrium/contracts';
import { ScriptedModel } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { succeed } from './access-support.js';

const PDF = Buffer.from('%PDF-1.4\n%%EOF');
const CLAIM = { amount: '12.34', currency: 'PLN', date: '2026-03-09', category: 'meals' };

let model: ScriptedModel;
beforeAll(async () => (model = await ScriptedModel.start()));
afterAll(() => model.stop());

const company = testCompany({
  apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'],
  env: () => ({ ...model.env, ATRIUM_QUICK_PATH: 'off' }),
});

test('retention takes what is old, but neither a confirmed action nor a key', async () => {
  const employee = await company.signIn('employee');
  model.script({ text: 'Hello.' });
  const old = await employee.chat('an old message');
  const { fileId: receipt } = (await employee.upload('used.pdf', PDF)).body as { fileId: string };
  const pending = await employee.propose('expenses_submit_claim', { ...CLAIM, description: 'Tea', receipt });
  const input = { room: 'Birch', start: '2026-03-17T10:00' };
  const bookOnce = () =>
    employee.send('POST', '/api/tools/facilities_book_room', input, { 'idempotency-key': 'old' });
  const { id } = ((await bookOnce()).body as ToolAnswer).data;
  await employee.upload('unused.pdf', PDF);
  // These leave a notification, its event and an entry in the accounts' audit trail.
  await succeed(employee, 'expenses_submit_claim', { ...CLAIM, amount: '5.00', description: 'Coffee' });
  await succeed(await company.signIn('admin'), 'system_change_access', {
    id: company.caller('colleague').subject,
    step: 'block',
  });
  await company.settle();

  const age = (app: string, ...columns: string[]) =>
    company.sql(
      app,
      columns
        .map((place) => place.replace(/(.+) (.+)/, `UPDATE $1 SET $2 = $2 - interval '3 years'`))
        .join(';'),
    );
  await company.sql(
    'host',
    `UPDATE actions SET status = 'confirmed', retry_at = now() + interval '1 day' WHERE id = $1`,
    [pending.actions[0].id],
  );
  await age(
    'host',
    'turns started_at',
    'actions expires_at',
    'notifications at',
    'turn_stats at',
    'model_usage at',
    'account_audit at',
    'kit.files uploaded_at',
  );
  await age('facilities', 'kit.audit at', 'kit.idempotency_keys created_at');
  await company.sql('host', `UPDATE events.applied SET seq = 1 WHERE type = 'notification.requested'`);
  await employee.chat('a new message', old.conversationId);
  await company.runJobs();

  const count = async (app: string, from: string) => (await company.sql(app, `SELECT FROM ${from}`)).length;
  expect([await count('host', 'turns'), await count('facilities', 'kit.audit')]).toEqual([2, 0]);
  expect(await company.tablesWith('an old message')).toEqual([]);
  expect(await company.sql('host', 'SELECT id, status FROM actions')).toEqual([
    { id: pending.actions[0].id, status: 'confirmed' },
  ]);
  const left = [
    'conversations',
    'turn_stats',
    'model_usage',
    `notifications WHERE at < '2025-01-01'`,
    'account_audit',
    'kit.files',
    'events.applied WHERE seq = 1',
  ];
  expect(await Promise.all(left.map((from) => count('host', from)))).toEqual([2, 1, 1, 0, 0, 1, 0]);
  expect((await bookOnce()).body).toMatchObject({
    data: { id },
    text: expect.stringContaining('done long ago'),
  });
});

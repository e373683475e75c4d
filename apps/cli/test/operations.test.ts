import { FINGERPRINT_HEADER, type ToolAnswer } from '@atrium/contracts';
import { eventually, type HostClient } from '@atrium/testing';
import { expectOneSentence } from './helpers.js';
import { pathTo } from './operations/collector.js';
import { APPS, expectNotice, type Office, openOffice, succeed } from './operations/office.js';

interface Exported {
  complete: boolean;
  missing: string[];
  apps: Record<string, Record<string, Record<string, unknown>[]>>;
}

const SECRET = 'marzipan';
const ERASE = 'system_erase_person';
const PDF = Buffer.from('%PDF-1.4\n%%EOF');
const CLAIM = { amount: '12.34', currency: 'PLN', date: '2026-03-09', category: 'meals' };
const NEWCOMER = { name: 'Nela Nowa', email: 'nela@demo.example', staffNumber: '7001' };
const POST = { title: 'Analyst', department: 'Research', office: 'warsaw', firstDay: '2026-03-02' };

let office: Office;
let employee: HostClient, leaver: HostClient, hr: HostClient, admin: HostClient;
let leaverId: string;

beforeAll(async () => {
  office = await openOffice();
  const people = ['employee', 'colleague', 'hr', 'admin'].map((name) => office.company.signIn(name));
  [employee, leaver, hr, admin] = await Promise.all(people);
  leaverId = office.company.caller('colleague').subject;
});
afterAll(() => office?.close());

const download = (person: HostClient, id: string) =>
  person.download(`/api/downloads/host/personal-data/${id}`);
const previewErasure = () => admin.send('POST', `/api/tools/${ERASE}?dryRun=true`, { id: leaverId });

async function book(person: HostClient, start: string, title: string) {
  const { actions } = await person.propose('facilities_book_room', { room: 'Atlas', start, title });
  return (await person.confirm(actions[0].id)).receipts[0];
}

async function restore(app: string) {
  await office.company.kill(app);
  expect(await office.cli(app, 'restore', office.file(app), '--replace')).toMatchObject({
    code: 0,
    stderr: '',
  });
  await office.start(app);
}

describe('metrics and traces', () => {
  test('follow a payslip turn to the model and the SQL, and hold no text, pay or token', async () => {
    const { model, collector, company } = office;
    model.script({ calls: [{ name: 'hr_get_payslip' }] }, { text: 'There it is.' });
    const turn = await employee.chat(`my payslip, ${SECRET}`);
    const { gross, net } = turn.steps[0].data as { gross: string; net: string };
    await succeed(employee, 'facilities_list_bookings');

    await eventually(() => {
      const paths = collector.spans.map((span) => pathTo(span, collector.spans));
      const chat = ['atrium-host: POST /api/chat', 'atrium-host: turn api'];
      expect(paths).toContainEqual([...chat, 'atrium-host: model_call openai:scripted']);
      expect(paths).toContainEqual([
        ...chat,
        'atrium-host: server_call hr',
        'atrium-hr: POST /mcp',
        'atrium-hr: tool hr_get_payslip',
        'atrium-hr: SELECT payslips',
      ]);
      expect(collector.bodies.join()).toContain('tool facilities_list_bookings');
    });
    const metrics = (await Promise.all(APPS.map(office.metrics))).join('\n');
    expect(metrics).toMatch(/^atrium_turn_duration_seconds_count\{(?=.*via="model")(?=.*"answered").*\} 1$/m);
    expect(metrics).toMatch(/^atrium_tool_duration_seconds_count\{(?=.*"hr_get_payslip")(?=.*"ok").*\} 1$/m);
    expect((await employee.send('GET', '/metrics')).status).toBe(404);

    const said = [...collector.bodies, metrics, ...APPS.map((app) => company.log(app))].join('\n');
    // Every JWT begins with eyJ.
    for (const secret of [SECRET, gross, net, employee.token, 'eyJ', 'employee@'])
      expect(said).not.toContain(secret);
  });

  test("a fault's log line carries the trace of the caller, and the fault is counted", async () => {
    const traceId = 'ab'.repeat(16);
    await office.company.sql('intranet', 'ALTER TABLE projects RENAME TO gone');
    const headers = { traceparent: `00-${traceId}-${'cd'.repeat(8)}-01` };
    const { status } = await employee.send('POST', '/api/tools/intranet_list_projects', {}, headers);
    await office.company.sql('intranet', 'ALTER TABLE gone RENAME TO projects');
    expect(status).toBe(502);
    // Whatever else read the table meanwhile is a fault too, and may still be on its way to the log.
    await eventually(async () => {
      const log = office.company.log('intranet');
      expect(log).toMatch(new RegExp(`"trace_id":"${traceId}".*"faultId"`));
      expect((await office.metrics('intranet')).split('\n')).toContain(
        `atrium_faults_total{app="intranet"} ${log.match(/"faultId"/g)?.length}`,
      );
      expect(office.collector.bodies.join()).toContain('42P01');
    });
    // PostgreSQL's own words, and a statement's text, could quote a value.
    expect(office.collector.bodies.join()).not.toMatch(/does not exist|db\.query\.text/);
  });
});

describe("a person's data", () => {
  let claimId: unknown;

  test('is theirs to download, with their pay, which the host does not keep', async () => {
    office.model.script({ text: 'Hello.' });
    await leaver.chat(`I like ${SECRET}`);
    await book(leaver, '2026-03-12T10:00', SECRET);
    await succeed(leaver, 'intranet_ask_hr', { question: `Is ${SECRET} a benefit?` });
    await succeed(hr, 'hr_adjust_leave_balance', { employee: '102', days: '1', reason: SECRET });
    const { body } = await leaver.upload(`${SECRET}.pdf`, PDF);
    const receipt = (body as { fileId: string }).fileId;
    claimId = (await succeed(leaver, 'expenses_submit_claim', { ...CLAIM, description: SECRET, receipt }))
      .data.id;
    const { net } = (await succeed(leaver, 'hr_get_payslip')).data;

    const { card } = await succeed(leaver, 'system_get_my_data');
    const { complete, apps } = (await (
      await leaver.download((card.blocks[0] as { path: string }).path)
    ).json()) as Exported;
    expect(complete).toBe(true);
    expect(APPS.filter((app) => JSON.stringify(apps[app]).includes(SECRET))).toEqual(APPS);
    expect(apps.hr.payslips.map((payslip) => Number(payslip.net))).toContain(Number(net));
    expect(apps.expenses.uploads).toContainEqual(expect.objectContaining({ base64: PDF.toString('base64') }));
    expect(JSON.stringify(apps)).not.toContain('my payslip');
    expect((await office.tablesWith(String(net))).filter((table) => table.startsWith('host'))).toEqual([]);
  });

  test('is closed to others, and cannot be erased, while they work here', async () => {
    for (const other of [employee, hr, admin]) expect((await download(other, leaverId)).status).toBe(404);
    await succeed(admin, 'system_change_access', { id: leaverId, step: 'block' });
    expect((await previewErasure()).body).toMatchObject({ code: 'not_a_leaver' });
    await succeed(admin, 'system_change_access', { id: leaverId, step: 'unblock' });

    const token = await office.company.issuer.mint(office.company.caller('admin'), 'hr');
    const direct = await fetch(`${office.company.url('hr')}/personal-data/export`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ subject: leaverId, employeeId: leaverId }),
    });
    expect(direct.status).toBe(403);
  });

  test('of a leaver is for HR to download and not an admin, and waits for what is owed', async () => {
    for (const app of ['hr', 'facilities'])
      expect((await office.cli(app, 'backup', office.file(app), '--app', app)).code).toBe(0);
    await succeed(hr, 'hr_end_employment', { employee: '102', lastDay: '2026-03-09' });
    await eventually(async () =>
      expect((await previewErasure()).body).toMatchObject({
        code: 'unsettled',
        detail: expect.stringContaining('not yet paid'),
      }),
    );
    expect((await download(admin, leaverId)).status).toBe(404);
    expect(((await (await download(hr, leaverId)).json()) as Exported).apps.hr.payslips).not.toEqual([]);
    await expectNotice(admin, /hr@demo.example downloaded/);
    await succeed(await office.company.signIn('manager'), 'expenses_decide_claim', {
      id: claimId,
      decision: 'reject',
      note: 'No.',
    });
  });

  test('is not erased unseen, and a department that is down is named', async () => {
    expect((await admin.call(ERASE, { id: leaverId })).body).toMatchObject({ code: 'preview_required' });
    expect((await hr.call(ERASE, { id: leaverId })).status).toBeGreaterThanOrEqual(403);

    await office.company.kill('intranet');
    expect((await previewErasure()).body).toMatchObject({
      code: 'server_down',
      detail: expect.stringContaining('intranet'),
    });
    const partial = await download(hr, leaverId);
    expect(partial.headers.get('content-disposition')).toContain('incomplete');
    expect(await partial.json()).toMatchObject({ complete: false, missing: ['intranet'] });
    expect(await office.metrics('host')).toMatch(/^atrium_server_up\{server="intranet".*\} 0$/m);
    await office.start('intranet');
  });

  test('is erased after a preview and a yes, also where that fails at first, and every total stays', async () => {
    const { company } = office;
    const totals = async () => [
      await company.sql(
        'hr',
        'SELECT sum(net) FROM payslips UNION ALL SELECT sum(days) FROM leave_entries WHERE employee_id = $1',
        [leaverId],
      ),
      await company.sql('expenses', 'SELECT sum(home_amount), count(batch_id) FROM claims'),
    ];
    const before = await totals();
    const [{ name }] = await company.sql<{ name: string }>('hr', 'SELECT name FROM employees WHERE id = $1', [
      leaverId,
    ]);
    const shown = (await previewErasure()).body as ToolAnswer;
    expect(shown.text).toContain(name);
    expect(JSON.stringify(shown.card)).toContain('payroll still adds up');
    expect(await office.tablesWith(SECRET)).toContain('host public.turns');

    const headers = { [FINGERPRINT_HEADER]: shown.preview?.fingerprint ?? '', 'idempotency-key': 'erase' };
    await company.sql('intranet', 'REVOKE DELETE ON questions FROM CURRENT_USER');
    const done = await admin.send('POST', `/api/tools/${ERASE}`, { id: leaverId }, headers);
    expect(done.body).toMatchObject({ text: expect.stringContaining('not yet erased in') });
    await eventually(async () =>
      expect((await succeed(admin, 'system_list_former_accounts')).data).toMatchObject({
        accounts: [{ waitingFor: ['intranet'] }],
      }),
    );
    await company.sql('intranet', 'GRANT DELETE ON questions TO CURRENT_USER');
    await expectNotice(admin, /erasure .* is complete/);

    // What was sent to others is theirs. The first test's turn is the employee's.
    await company.sql('host', `DELETE FROM conversations WHERE title LIKE 'my payslip%'`);
    for (const text of [SECRET, name, 'colleague@'])
      expect(
        (await office.tablesWith(text)).filter((table) => table !== 'host public.notifications'),
      ).toEqual([]);
    expect(await totals()).toEqual(before);
    expect((await previewErasure()).body).toMatchObject({ code: 'already_erased' });
    await expect(
      company.sql('hr', 'UPDATE leave_entries SET reason = NULL, days = days + 1'),
    ).rejects.toThrow('only ever added');
  });
});

describe('restoring one department', () => {
  const copyIn = async (app: string, email: string) =>
    (
      await office.company.sql(app, `SELECT person FROM directory.people WHERE person ->> 'email' = $1`, [
        email,
      ])
    ).map(({ person }) => person as { id: string; name: string; lastDay: string | null });

  test("is refused while it runs, unasked, or into another's database", async () => {
    const file = office.file('facilities');
    expectOneSentence(await office.cli('facilities', 'restore', file, '--replace'), /stop every replica/);
    expectOneSentence(
      await office.cli('hr', 'backup', office.file('wrong'), '--app', 'expenses'),
      /not expenses's/,
    );
    expectOneSentence(await office.cli('hr', 'backup', file, '--app', 'hr'), /exists already/);
    expect((await office.cli('hr', 'migrate', 'hr')).stdout).toBe('hr is up to date.\n');
  });

  test('withdraws the receipts that it lost, catches up on people, and erases again', async () => {
    await succeed(hr, 'hr_add_employee', { ...NEWCOMER, ...POST });
    const lost = await book(employee, '2026-03-13T10:00', 'Lost');
    await restore('facilities');

    await expectNotice(employee, /facilities was restored .* probably lost/);
    expect((await employee.send('GET', `/api/actions/${lost.actionId}`)).body).toMatchObject({
      status: 'unknown',
    });
    await eventually(async () => {
      expect(await copyIn('facilities', NEWCOMER.email)).toHaveLength(1);
      expect((await office.tablesWith(SECRET)).filter((table) => table.startsWith('facilities'))).toEqual([]);
    });
  });

  test("brings every copy of the people back to HR's, and lets a lost person keep their account", async () => {
    const [{ name }] = await copyIn('expenses', 'employee@demo.example');
    await succeed(hr, 'hr_change_employee', { employee: '101', name: 'Renamed Later' });
    await eventually(async () =>
      expect((await employee.send('GET', '/api/me')).body).toMatchObject({ name: 'Renamed Later' }),
    );
    const [{ id }] = await copyIn('expenses', NEWCOMER.email);
    await restore('hr');

    await expectNotice(hr, /undid later changes to these people: Renamed Later/);
    await expectNotice(hr, /lacks these people: Nela Nowa/);
    await eventually(async () => {
      expect((await employee.send('GET', '/api/me')).body).toMatchObject({ name });
      expect(await copyIn('expenses', 'employee@demo.example')).toMatchObject([{ name }]);
      expect(await copyIn('expenses', NEWCOMER.email)).toMatchObject([{ id, lastDay: '2026-03-17' }]);
    });

    await succeed(hr, 'hr_add_employee', { ...NEWCOMER, ...POST });
    await eventually(async () => {
      expect(await copyIn('expenses', NEWCOMER.email)).toMatchObject([{ id, lastDay: null }]);
      expect(
        (await office.tablesWith('colleague@')).filter((table) => table !== 'host public.notifications'),
      ).toEqual([]);
    });
  });
});

test('retention takes what is old, but neither a confirmed action nor a key', async () => {
  const { company } = office;
  const old = await employee.chat('an old message');
  const { fileId: receipt } = (await employee.upload('used.pdf', PDF)).body as { fileId: string };
  const pending = await employee.propose('expenses_submit_claim', { ...CLAIM, description: 'Tea', receipt });
  const input = { room: 'Birch', start: '2026-03-17T10:00' };
  const bookOnce = () =>
    employee.send('POST', '/api/tools/facilities_book_room', input, { 'idempotency-key': 'old' });
  const { id } = ((await bookOnce()).body as ToolAnswer).data;
  await employee.upload('unused.pdf', PDF);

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
  for (const app of ['host', 'facilities']) await company.kill(app);
  await Promise.all(['host', 'facilities'].map(office.start));

  const count = async (app: string, from: string) => (await company.sql(app, `SELECT FROM ${from}`)).length;
  await eventually(async () =>
    expect([await count('host', 'turns'), await count('facilities', 'kit.audit')]).toEqual([2, 0]),
  );
  expect(await office.tablesWith('an old message')).toEqual([]);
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

test('after all of that, every line of every log is JSON', () => {
  for (const app of APPS) {
    const lines = office.company.log(app).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).app)).toEqual(lines.map(() => app));
  }
});

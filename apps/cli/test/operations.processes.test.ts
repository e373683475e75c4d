import { FINGERPRINT_HEADER } from '@atrium/contracts';
import { eventually, type HostClient } from '@atrium/testing';
import { expectOneSentence, once } from './helpers.js';
import { pathTo } from './operations/collector.js';
import { APPS, expectNotice, type Office, openOffice, succeed } from './operations/office.js';

const SECRET = 'marzipan';
const ERASE = 'system_erase_person';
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

// Whatever a test did, every line of every log is JSON.
afterEach(() => {
  for (const app of APPS) {
    const lines = office.company.log(app).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).app)).toEqual(lines.map(() => app));
  }
});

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

  test('show a department that is down', async () => {
    await office.company.kill('intranet');
    await employee.call('intranet_list_projects');
    expect(await office.metrics('host')).toMatch(/^atrium_server_up\{server="intranet".*\} 0$/m);
    await office.start('intranet');
  });
});

describe('restoring one department', () => {
  // The backups hold a person who then leaves and is erased.
  beforeAll(async () => {
    await book(leaver, '2026-03-12T10:00', SECRET);
    for (const app of ['hr', 'facilities'])
      expect((await office.cli(app, 'backup', office.file(app), '--app', app)).code).toBe(0);
    await succeed(hr, 'hr_end_employment', { employee: '102', lastDay: '2026-03-09' });
    const fingerprint = await eventually(async () => (await previewErasure()).body.preview.fingerprint);
    await admin.send('POST', `/api/tools/${ERASE}`, { id: leaverId }, { [FINGERPRINT_HEADER]: fingerprint });
    await expectNotice(admin, /erasure .* is complete/);
  });

  const copyIn = async (app: string, email: string) =>
    (
      await office.company.sql(app, `SELECT person FROM directory.people WHERE person ->> 'email' = $1`, [
        email,
      ])
    ).map(({ person }) => person as { id: string; name: string; lastDay: string | null });

  const hireAfterBackup = once(() => succeed(hr, 'hr_add_employee', { ...NEWCOMER, ...POST }));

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
    await hireAfterBackup();
    const lost = await book(employee, '2026-03-13T10:00', 'Lost');
    await restore('facilities');

    await expectNotice(employee, /facilities was restored .* probably lost/);
    expect((await employee.send('GET', `/api/actions/${lost.actionId}`)).body).toMatchObject({
      status: 'unknown',
    });
    await eventually(async () => {
      expect(await copyIn('facilities', NEWCOMER.email)).toHaveLength(1);
      expect(
        (await office.company.tablesWith(SECRET)).filter((table) => table.startsWith('facilities')),
      ).toEqual([]);
    });
  });

  test("brings every copy of the people back to HR's, and lets a lost person keep their account", async () => {
    await hireAfterBackup();
    await eventually(async () => expect(await copyIn('expenses', NEWCOMER.email)).toHaveLength(1));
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
        (await office.company.tablesWith('colleague@')).filter(
          (table) => table !== 'host public.notifications',
        ),
      ).toEqual([]);
    });
  });
});

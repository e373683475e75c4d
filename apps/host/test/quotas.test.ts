import { randomBytes, randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { StorageSettings } from '@atrium/service';
import { eventually, type HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import pg from 'pg';

const QUOTAS = { ATRIUM_QUOTA_DAY_MB: '5', ATRIUM_QUOTA_YEAR_MB: '2', ATRIUM_QUOTA_IMPORTS_MB: '1' };
const NEARLY_FULL = { ATRIUM_DISK_PATH: tmpdir(), ATRIUM_DISK_RESERVE_MB: '100000000' };

const company = testCompany({ apps: ['host', 'hr', 'expenses'], env: QUOTAS });

/** Five fit in a day, and two in a year. */
const file = () => Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(900_000)]);
const upload = (person: HostClient) => person.upload('receipt.pdf', file());
const statuses = (replies: { status: number }[]) =>
  replies.map(({ status }) => status).toSorted((a, b) => a - b);

let claims = 0;
const claimWith = (person: HostClient, receipt: string) =>
  person.call('expenses_submit_claim', {
    amount: `${++claims}.17`,
    category: 'meals',
    description: 'Lunch',
    date: '2026-03-09',
    receipt,
  });

async function restart(app: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
  await company.kill(app);
  await company.startApp(app, { ...QUOTAS, ...env });
  await eventually(async () => expect((await fetch(`${company.url(app)}/readyz`)).status).toBe(200));
}

test("parallel uploads stop at the day's quota, which is one person's and frees itself", async () => {
  const [employee, admin] = await Promise.all([company.signIn('employee'), company.signIn('admin')]);
  const replies = await Promise.all(Array.from({ length: 8 }, () => upload(employee)));
  expect(statuses(replies)).toEqual([200, 200, 200, 200, 200, 429, 429, 429]);
  const refused = replies.find(({ status }) => status === 429);
  expect(refused?.body).toMatchObject({
    code: 'quota_exceeded',
    detail: expect.stringMatching(
      /at most 5 MB in a day. There is room again from Wed,? 11 Mar 2026, \d\d:\d\d/,
    ),
  });
  expect(Number(refused?.headers.get('retry-after'))).toBeGreaterThan(80_000);
  expect((await upload(admin)).status).toBe(200);
  await company.sql('host', `UPDATE kit.files SET uploaded_at = uploaded_at - interval '25 hours'`);
  expect((await upload(employee)).status).toBe(200);
});

test('files that are sent straight to a department count there, and a repeat takes no room', async () => {
  const token = await company.issuer.mint(company.caller('colleague'), 'expenses', 600);
  const put = (id: string) =>
    fetch(`${company.url('expenses')}/files/${id}`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${token}` },
      body: file(),
    });
  const first = randomUUID();
  await put(first);
  const replies = await Promise.all(Array.from({ length: 6 }, () => put(randomUUID())));
  expect(statuses(replies)).toEqual([204, 204, 204, 204, 429, 429]);
  expect((await put(first)).status).toBe(204);
});

test("files that records keep stop at the year's quota, however many days it took", async () => {
  const manager = await company.signIn('manager');
  const claim = async () => claimWith(manager, (await upload(manager)).body.fileId);
  expect(statuses([await claim(), await claim()])).toEqual([200, 200]);
  await company.sql(
    'expenses',
    `UPDATE kit.files SET uploaded_at = uploaded_at - interval '100 days' WHERE kept`,
  );
  expect((await claim()).body).toMatchObject({
    code: 'quota_exceeded',
    detail: expect.stringContaining('2 MB of files to records in a year'),
  });
});

test('the rejected rows of previews count against the quota for imports', async () => {
  const finance = await company.signIn('finance');
  const rows = `Date,Currency,Rate\n${`never,USD,${'x'.repeat(1000)}\n`.repeat(700)}`;
  const preview = () => finance.import('rates', rows, { dryRun: 'true' });
  expect((await preview()).body.rejectedCount).toBe(700);
  const { importId, rejectedCount, notes } = (await preview()).body;
  expect(rejectedCount).toBe(700);
  expect(notes.join(' ')).toMatch(/cannot be imported now.*at most 1 MB in a day.*not kept for download/);
  expect(
    await company.sql('expenses', `SELECT FROM kit.rejected_rows WHERE import_id = '${importId}'`),
  ).toEqual([]);
  // Before the file is read, or its open quotation mark would be the reason.
  expect((await finance.import('rates', `"${rows}`)).body).toMatchObject({
    status: 429,
    code: 'quota_exceeded',
  });
  expect((await finance.import('rates', 'Date,Currency,Rate\n2001-01-02,USD,1.5\n')).body.added).toBe(1);
});

test("a person's imports run two at once, and past a queue of twenty are refused", async () => {
  const finance = await company.signIn('finance');
  const blocker = new pg.Client(company.envOf('expenses').ATRIUM_DATABASE_URL);
  await blocker.connect();
  await blocker.query(`SELECT pg_advisory_lock(hashtext('import:rates'))`);
  const sent = Array.from({ length: 23 }, () =>
    finance.import('rates', 'Date,Currency,Rate\n2002-01-02,USD,1.5\n', { dryRun: 'true' }),
  );
  try {
    expect((await Promise.race(sent)).body).toMatchObject({ status: 429, code: 'too_many_at_once' });
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await company.sql('expenses', waiting)).toHaveLength(2));
  } finally {
    await blocker.end();
  }
  expect(statuses(await Promise.all(sent))).toEqual([...Array.from({ length: 22 }, () => 200), 429]);
});

test('a folder to watch that does not exist is named at the start', () => {
  expect(() => new StorageSettings({ ATRIUM_DISK_PATH: `${tmpdir()}/${randomUUID()}` })).toThrow(
    'ATRIUM_DISK_PATH must be a folder that exists.',
  );
});

describe('a disk that is nearly full', () => {
  test('refuses uploads and nothing else, and the admins are told once', async () => {
    try {
      await restart('host', NEARLY_FULL);
      const admin = await company.signIn('admin');
      const warnings = async () =>
        (await admin.notifications()).filter(({ text }) => text.includes('nearly full'));
      expect((await upload(admin)).body).toMatchObject({ status: 507, code: 'disk_full' });
      expect((await admin.call('expenses_list_claims')).status).toBe(200);
      await company.runJobs();
      expect(await warnings()).toHaveLength(1);

      await restart('host', NEARLY_FULL);
      await company.runJobs();
      expect(await warnings()).toHaveLength(1);
    } finally {
      await restart('host');
    }
  });

  test("of a department is named as the reason, not as the server's outage", async () => {
    try {
      await restart('expenses', NEARLY_FULL);
      const finance = await company.signIn('finance');
      const nearlyFull = { code: 'disk_full', detail: expect.stringContaining('nearly full') };
      expect((await claimWith(finance, (await upload(finance)).body.fileId)).body).toMatchObject(nearlyFull);
      expect((await finance.import('rates', 'Date,Currency,Rate\n')).body).toMatchObject({
        ...nearlyFull,
        status: 507,
      });
    } finally {
      await restart('expenses');
    }
  });
});

test.each([
  ['host', 'kit.files', 507],
  ['expenses', 'kit.files', 422],
  ['expenses', 'claims', 422],
])("PostgreSQL's own disk_full in %s, at %s, gives the same clear message", async (app, table, status) => {
  const hr = await company.signIn('hr');
  await company.sql(
    app,
    `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
     CREATE TRIGGER no_room BEFORE INSERT ON ${table} EXECUTE FUNCTION no_room()`,
  );
  try {
    const uploaded = await upload(hr);
    const { body } = app === 'host' ? uploaded : await claimWith(hr, uploaded.body.fileId);
    expect(body).toMatchObject({
      status,
      code: 'disk_full',
      detail: expect.stringContaining('disk is full'),
    });
  } finally {
    await company.sql(app, 'DROP FUNCTION no_room CASCADE');
  }
});

import { FINGERPRINT_HEADER, type ToolAnswer } from '@atrium/contracts';
import { eventually, type HostClient, ScriptedModel } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { succeed } from './access-support.js';

interface Exported {
  complete: boolean;
  missing: string[];
  apps: Record<string, Record<string, Record<string, unknown>[]>>;
}

const APPS = ['host', 'hr', 'facilities', 'expenses', 'intranet'];
const SECRET = 'marzipan';
const ERASE = 'system_erase_person';
const PDF = Buffer.from('%PDF-1.4\n%%EOF');
const CLAIM = { amount: '12.34', currency: 'PLN', date: '2026-03-09', category: 'meals' };

let model: ScriptedModel;
beforeAll(async () => (model = await ScriptedModel.start()));
afterAll(() => model.stop());

const company = testCompany({
  apps: APPS,
  resetEachTest: true,
  env: () => ({ ...model.env, ATRIUM_QUICK_PATH: 'off' }),
});
let employee: HostClient, leaver: HostClient, hr: HostClient, admin: HostClient;
let leaverId: string;

beforeEach(async () => {
  const people = ['employee', 'colleague', 'hr', 'admin'].map((name) => company.signIn(name));
  [employee, leaver, hr, admin] = await Promise.all(people);
  leaverId = company.caller('colleague').subject;
});

const download = (person: HostClient, id: string) =>
  person.download(`/api/downloads/host/personal-data/${id}`);
const previewErasure = () => admin.send('POST', `/api/tools/${ERASE}?dryRun=true`, { id: leaverId });

async function book(person: HostClient, start: string, title: string) {
  const { actions } = await person.propose('facilities_book_room', { room: 'Atlas', start, title });
  return (await person.confirm(actions[0].id)).receipts[0];
}

function expectNotice(person: HostClient, saying: RegExp) {
  return eventually(async () =>
    expect((await person.notifications()).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(saying),
    ),
  );
}

describe("a person's data", () => {
  let claimId: unknown;

  beforeEach(async () => {
    model.script({ text: 'Hello.' });
    await leaver.chat(`I like ${SECRET}`);
    await book(leaver, '2026-03-12T10:00', SECRET);
    await succeed(leaver, 'intranet_ask_hr', { question: `Is ${SECRET} a benefit?` });
    await succeed(hr, 'hr_adjust_leave_balance', { employee: '102', days: '1', reason: SECRET });
    const { body } = await leaver.upload(`${SECRET}.pdf`, PDF);
    const receipt = (body as { fileId: string }).fileId;
    claimId = (await succeed(leaver, 'expenses_submit_claim', { ...CLAIM, description: SECRET, receipt }))
      .data.id;
  });

  const endEmployment = () => succeed(hr, 'hr_end_employment', { employee: '102', lastDay: '2026-03-09' });

  async function leaveWithNothingOwed() {
    await endEmployment();
    await company.settle();
    await rejectClaim();
    // The rejection notifies the leaver, and a row that arrives after the preview changes what would be erased.
    await company.settle();
  }

  const rejectClaim = async () =>
    succeed(await company.signIn('manager'), 'expenses_decide_claim', {
      id: claimId,
      decision: 'reject',
      note: 'No.',
    });

  test('is theirs to download, with their pay, which the host does not keep', async () => {
    await employee.chat('my payslip');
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
    expect((await company.tablesWith(String(net))).filter((table) => table.startsWith('host'))).toEqual([]);
  });

  test('is closed to others, and cannot be erased, while they work here', async () => {
    for (const other of [employee, hr, admin]) expect((await download(other, leaverId)).status).toBe(404);
    await succeed(admin, 'system_change_access', { id: leaverId, step: 'block' });
    expect((await previewErasure()).body).toMatchObject({ code: 'not_a_leaver' });
    await succeed(admin, 'system_change_access', { id: leaverId, step: 'unblock' });

    const token = await company.issuer.mint(company.caller('admin'), 'hr');
    const direct = await fetch(`${company.url('hr')}/personal-data/export`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ subject: leaverId, employeeId: leaverId }),
    });
    expect(direct.status).toBe(403);
  });

  test('of a leaver is for HR to download and not an admin, and waits for what is owed', async () => {
    await endEmployment();
    await eventually(async () =>
      expect((await previewErasure()).body).toMatchObject({
        code: 'unsettled',
        detail: expect.stringContaining('not yet paid'),
      }),
    );
    expect((await download(admin, leaverId)).status).toBe(404);
    expect(((await (await download(hr, leaverId)).json()) as Exported).apps.hr.payslips).not.toEqual([]);
    await expectNotice(admin, /hr@demo.example downloaded/);
    await rejectClaim();
    expect((await previewErasure()).status).toBe(200);
  });

  test('is not erased unseen, and a department that is down is named', async () => {
    await leaveWithNothingOwed();
    expect((await admin.call(ERASE, { id: leaverId })).body).toMatchObject({ code: 'preview_required' });
    expect((await hr.call(ERASE, { id: leaverId })).status).toBeGreaterThanOrEqual(403);

    await company.kill('intranet');
    expect((await previewErasure()).body).toMatchObject({
      code: 'server_down',
      detail: expect.stringContaining('intranet'),
    });
    const partial = await download(hr, leaverId);
    expect(partial.headers.get('content-disposition')).toContain('incomplete');
    expect(await partial.json()).toMatchObject({ complete: false, missing: ['intranet'] });
    await company.startApp('intranet');
  });

  test('is erased after a preview and a yes, also where that fails at first, and every total stays', async () => {
    await leaveWithNothingOwed();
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
    expect(await company.tablesWith(SECRET)).toContain('host public.turns');

    const headers = { [FINGERPRINT_HEADER]: shown.preview?.fingerprint ?? '', 'idempotency-key': 'erase' };
    await company.sql('intranet', 'REVOKE DELETE ON help_requests FROM CURRENT_USER');
    const done = await admin.send('POST', `/api/tools/${ERASE}`, { id: leaverId }, headers);
    expect(done.body).toMatchObject({ text: expect.stringContaining('not yet erased in') });
    await eventually(async () =>
      expect((await succeed(admin, 'system_list_former_accounts')).data).toMatchObject({
        accounts: [{ waitingFor: ['intranet'] }],
      }),
    );
    await company.sql('intranet', 'GRANT DELETE ON help_requests TO CURRENT_USER');
    await expectNotice(admin, /erasure .* is complete/);

    // What was sent to others is theirs.
    for (const text of [SECRET, name, 'colleague@'])
      expect(
        (await company.tablesWith(text)).filter((table) => table !== 'host public.notifications'),
      ).toEqual([]);
    expect(await totals()).toEqual(before);
    expect((await previewErasure()).body).toMatchObject({ code: 'already_erased' });
    await expect(
      company.sql('hr', 'UPDATE leave_entries SET reason = NULL, days = days + 1'),
    ).rejects.toThrow('only ever added');
  });
});

import { randomUUID } from 'node:crypto';
import { eventually, HostClient, McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import {
  accountOf,
  byLink,
  byOperator,
  codeOf,
  confirm,
  deviceCodeOf,
  profileOf,
  succeed,
  titlesOf,
  vouch,
} from './access-support.js';
import { OutsideApp } from './oauth-client.js';
import { netPay } from './slack-support.js';
import { pastTurns } from './support.js';

const LEAVE = { from: '2026-06-08', to: '2026-06-08' };
const company = testCompany({ apps: ['host', 'hr'] });
let admin: HostClient;
let hr: HostClient;

beforeAll(async () => {
  [admin, hr] = await Promise.all([company.signIn('admin'), company.signIn('hr')]);
});

async function tokenOf(person: HostClient, scopes: string[]) {
  const { body } = await person.send('POST', '/api/tokens', { name: 'A script', scopes, days: 365 });
  return Object.assign(new HostClient(person.url, body.token), { expiresAt: body.expiresAt });
}

const payStatus = async (person: HostClient) => (await person.call('hr_get_payslip')).status;
const exportOf = (person: HostClient, account: string) =>
  person.send('GET', `/api/downloads/host/personal-data/${company.caller(account).subject}`);

test("an admin's link opens no pay by any route, and says what to do", async () => {
  const net = await netPay(company, 'employee');
  const { card } = await succeed(await company.signIn('employee'), 'hr_get_payslip');
  const { path } = card.blocks.find(({ type }) => type === 'file');
  const opened = await byLink(admin, 'employee@demo.example');
  expect(opened.invitation.opensPay).toBe(false);
  const script = await tokenOf(opened, ['pay', 'write']);
  const app = await new OutsideApp(`${opened.url}/mcp`).connect(opened, ['pay']);

  for (const person of [opened, script]) {
    for (const reply of [
      await person.call('hr_get_payslip'),
      await person.call('hr_get_pay_summary'),
      await person.send('GET', path),
      await exportOf(person, 'employee'),
    ])
      expect(reply.body).toMatchObject({ status: 403, code: 'not_vouched_for' });
  }
  const turn = await opened.chat('show my payslip');
  expect(turn.reply).toContain('tell HR the code');
  expect(JSON.stringify(turn)).not.toMatch(net);
  for (const token of [script.token, app.token]) {
    const client = await McpCaller.connect(`${opened.url}/mcp`, token);
    expect((await client.call('hr_get_payslip')).refusal.code).toBe('not_vouched_for');
  }
  expect(Date.parse(script.expiresAt) - Date.now()).toBeLessThanOrEqual(30 * 86_400_000);

  const { actions } = await opened.propose('hr_request_leave', LEAVE);
  expect((await opened.confirm(actions[0].id)).outcome).toBe('changed');
});

test('HR vouches for one sign-in by its code, which opens its pay and no conversation', async () => {
  await (await company.signIn('shanghai')).chat('an earlier thought');
  const admins = await byLink(admin, 'shanghai@demo.example');
  const own = await byLink(admin, 'shanghai@demo.example');
  const script = await tokenOf(own, ['pay']);
  const code = await codeOf(own);

  expect((await admin.call('system_list_unvouched')).status).toBe(404);
  expect((await vouch(hr, 'shanghai@', await codeOf(admins))).body.code).toBe('wrong_code');
  expect((await vouch(await tokenOf(hr, ['write', 'pay']), 'shanghai@', code)).body.code).toBe(
    'insufficient_scope',
  );
  expect((await vouch(hr, 'shanghai@', ` ${code.toLowerCase().replace('-', ' ')}`)).status).toBe(200);

  expect([await payStatus(own), await payStatus(script), await payStatus(admins)]).toEqual([200, 200, 403]);
  expect(await titlesOf(own)).toEqual([]);
  expect((await profileOf(own)).locked).toEqual(['conversations']);
  const exported = (await exportOf(own, 'shanghai')).body;
  expect(exported.withheld).toContain('conversations');
  expect(JSON.stringify(exported)).not.toContain('an earlier thought');
  // The code that HR was told confirms no device.
  expect((await confirm(admins, code)).body.code).toBe('wrong_code');
});

test('it opens no conversation but its own, neither earlier nor later, and no earlier notification', async () => {
  const person = await company.signIn('colleague');
  const earlier = await person.propose('hr_request_leave', { ...LEAVE, note: 'a private matter' });
  const opened = await byLink(admin, 'colleague@demo.example');
  await person.chat('a later thought');
  const begun = await opened.chat('hello');
  expect(await titlesOf(opened)).toEqual(['hello']);
  expect(await titlesOf(await tokenOf(opened, []))).toEqual(['hello']);
  expect(await opened.notifications()).toEqual([]);
  expect((await person.notifications())[0].text).toContain('Confirm it if it was you');

  const {
    conversationId,
    actions: [{ id }],
  } = earlier;
  const [{ id: turnId }] = await pastTurns(person, conversationId);
  for (const [method, path, body] of [
    ['GET', `/api/conversations/${conversationId}`],
    ['DELETE', `/api/conversations/${conversationId}`],
    ['POST', '/api/chat', { message: 'yes', conversationId }],
    ['GET', `/api/actions/${id}`],
    ['POST', `/api/actions/${id}/confirm`],
    ['POST', `/api/actions/${id}/edit`, { arguments: {} }],
    ['GET', `/api/feedback/${turnId}`],
    ['POST', `/api/feedback/${turnId}`, { comment: '' }],
  ])
    expect([path, (await opened.send(method, path, body)).status]).toEqual([path, 404]);
  expect((await person.send('GET', `/api/feedback/${turnId}`)).status).toBe(200);

  await person.chat('what I add is mine', begun.conversationId);
  expect(await titlesOf(opened)).toEqual([]);
});

test('a device that is signed in passes on what it opens and no more, and can end the other', async () => {
  const laptop = await company.signIn('newyork');
  await laptop.chat('from the laptop');
  const first = await byLink(admin, 'newyork@demo.example');
  await first.chat('from the first link');
  const second = await byLink(admin, 'newyork@demo.example');
  await second.chat('from the second link');

  expect((await confirm(first, await deviceCodeOf(second))).status).toBe(200);
  for (const device of [first, second]) {
    expect((await titlesOf(device)).toSorted()).toEqual(['from the first link', 'from the second link']);
    expect(await payStatus(device)).toBe(403);
  }

  expect((await confirm(await tokenOf(laptop, ['write']), await deviceCodeOf(second))).status).toBe(403);
  expect((await confirm(laptop, await deviceCodeOf(second))).status).toBe(200);
  expect(await titlesOf(second)).toHaveLength(3);
  expect([await payStatus(second), await payStatus(first)]).toEqual([200, 403]);
  expect((await profileOf(second)).locked).toEqual([]);
  expect((await exportOf(second, 'newyork')).body.withheld).toEqual([]);

  const script = await tokenOf(first, []);
  const { others } = (await succeed(laptop, 'system_list_sign_ins')).data;
  expect(others.map(({ confirmed }) => confirmed)).toEqual([true, false]);
  expect((await hr.call('system_end_sign_in', { id: others[1].id })).status).toBe(404);
  await succeed(laptop, 'system_end_sign_in', { id: others[1].id });
  for (const ended of [first, script]) expect((await profileOf(ended)).status).toBe(401);
  expect(await titlesOf(second)).toHaveLength(3);
});

test('three devices that were confirmed one by one show the same conversations', async () => {
  const first = await byLink(admin, 'visitor@firm.example');
  const { conversationId } = await first.chat('begun on the first');
  const later = [];
  for (let count = 0; count < 2; count++) {
    later.push(await byLink(admin, 'visitor@firm.example'));
    await confirm(first, await deviceCodeOf(later.at(-1)));
  }
  for (const writer of later) {
    await writer.chat('and on', conversationId);
    for (const device of [first, ...later]) expect(await titlesOf(device)).toEqual(['begun on the first']);
  }
});

test('a link for a holder of hr or finance lacks that role until another holder vouches', async () => {
  const asHr = await byLink(admin, 'hr@demo.example');
  expect(await profileOf(asHr)).toMatchObject({ locked: expect.arrayContaining(['pay', 'hr']) });
  expect((await profileOf(asHr)).roles).not.toContain('hr');
  for (const tool of ['hr_review_payroll', 'system_list_unvouched', 'system_list_role_requests'])
    expect((await asHr.call(tool)).status).toBe(404);

  const asFinance = await byLink(admin, 'finance@demo.example');
  await vouch(hr, 'finance@', await codeOf(asFinance));
  expect((await profileOf(asFinance)).roles).not.toContain('finance');
  await vouch(
    await byOperator(company, 'treasurer@firm.example', 'finance'),
    'finance@',
    await codeOf(asFinance),
  );
  expect((await profileOf(asFinance)).roles).toContain('finance');
});

test('a link that was opened before its person joined does not open their pay', async () => {
  const early = await byLink(admin, 'joiner@demo.example');
  const joiner = {
    name: 'Jo Iner',
    title: 'Analyst',
    department: 'Sales',
    office: 'Warsaw',
    firstDay: '2026-03-02',
  };
  await succeed(hr, 'hr_add_employee', { ...joiner, email: 'joiner@demo.example' });
  await eventually(async () => expect((await profileOf(early)).roles).toEqual(['employee']));
  expect((await early.call('hr_get_payslip')).body.code).toBe('not_vouched_for');
});

test("the operator's way in opens everything", async () => {
  await (await company.signIn('director')).chat('a kept thought');
  const recovered = await byOperator(company, 'director@demo.example');
  expect([await payStatus(recovered), await titlesOf(recovered)]).toEqual([200, ['a kept thought']]);
});

test("a browser's session from a link lasts while it is used", async () => {
  const { token } = await byLink(admin, 'guest@firm.example');
  const { id } = await accountOf(admin, 'guest@firm.example');
  const daysLeft = async () =>
    (
      await company.sql(
        'host',
        `SELECT round(extract(epoch FROM expires_at - now()) / 86400)::int AS days FROM credentials WHERE account_id = $1`,
        [id],
      )
    )[0].days;
  await company.sql(
    'host',
    `UPDATE credentials SET expires_at = now() + interval '2 days' WHERE account_id = $1`,
    [id],
  );
  await profileOf(new HostClient(admin.url, token));
  expect(await daysLeft()).toBe(2);

  const cookie = `atrium${new URL(admin.url).port}-session=${token}`;
  const { headers } = await new HostClient(admin.url).send('GET', '/api/me', undefined, {
    cookie,
    'atrium-channel': 'web',
  });
  expect(headers.get('set-cookie')).toContain(cookie);
  expect(await daysLeft()).toBe(30);
});

test("HR's export of a leaver holds no conversation, also when the leaving is taken back", async () => {
  const person = await company.signIn('facilities');
  await person.chat('a word in confidence');
  await person.propose('hr_request_leave', { ...LEAVE, note: 'a word in confidence' });
  const bytes = Buffer.from('%PDF-1.4\n%%EOF');
  await person.upload('a word in confidence.pdf', bytes);
  const token = await company.issuer.mint(company.caller('facilities'), 'hr');
  const copied = await new HostClient(company.url('hr'), token).send(
    'PUT',
    `/files/${randomUUID()}?filename=in+confidence.pdf`,
    bytes,
    { 'content-type': 'application/pdf' },
  );
  expect(copied.status).toBe(204);
  await succeed(hr, 'hr_end_employment', { employee: 'facilities@demo.example', lastDay: '2026-03-09' });
  const { body } = await eventually(async () => {
    const reply = await exportOf(hr, 'facilities');
    expect(reply.status).toBe(200);
    return reply;
  });
  expect(body.withheld).toEqual(['conversations', 'actions', 'uploads', 'notifications']);
  expect(body.apps.hr.payslips).not.toEqual([]);
  expect(JSON.stringify(body)).not.toContain('in confidence');

  await succeed(hr, 'hr_resume_employment', { employee: 'facilities@demo.example' });
  await eventually(async () =>
    expect(JSON.stringify((await exportOf(person, 'facilities')).body)).toContain('in confidence'),
  );
});

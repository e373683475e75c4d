import { testCompany } from '@atrium/testing/jest';
import {
  accountOf,
  byLink,
  byOperator,
  codeOf,
  decide,
  profileOf,
  succeed,
  vouch,
} from './access-support.js';

const company = testCompany({ apps: ['host'], demo: false, resetEachTest: true });

const rolesOf = async (person) => (await profileOf(person)).roles;

async function setRoles(admin, email: string, roles: string[]) {
  return succeed(admin, 'system_set_roles', { id: (await accountOf(admin, email)).id, roles });
}

test("a company's first hr and finance need nobody's yes, and every later one waits for a holder", async () => {
  const admin = await byOperator(company, 'admin@firm.example');
  const kept = await byLink(admin, 'hr@firm.example');
  const hr = await byLink(admin, 'hr@firm.example', ['hr']);
  expect(await rolesOf(kept)).toEqual([]);
  const finance = await byLink(admin, 'finance@firm.example');
  await setRoles(admin, 'finance@', ['finance']);
  expect([await rolesOf(hr), await rolesOf(finance)]).toEqual([['hr'], ['finance']]);

  const second = await byLink(admin, 'second@firm.example', ['hr', 'finance', 'facilities']);
  expect(second.invitation.waitingRoles).toEqual(['hr', 'finance']);
  expect(await rolesOf(second)).toEqual(['facilities']);
  expect((await hr.notifications())[0].text).toContain('wants to give second@firm.example the role HR admin');
  expect((await succeed(finance, 'system_list_role_requests')).data.requests).toMatchObject([
    { role: 'finance', askedBy: 'admin@firm.example' },
  ]);

  const [{ id }] = (await succeed(hr, 'system_list_role_requests')).data.requests;
  for (const other of [admin, second, finance])
    expect((await other.call('system_decide_role_request', { id, decision: 'approve' })).status).toBe(404);
  await decide(finance, 'second@firm.example', 'reject');
  await decide(hr, 'second@firm.example', 'approve');
  expect((await hr.call('system_decide_role_request', { id, decision: 'reject' })).status).toBe(404);
  expect(await accountOf(admin, 'second@')).toMatchObject({ roles: ['hr', 'facilities'], waitingRoles: [] });

  // The yes was to the account. The admin may still be the one who opened its link.
  expect(await rolesOf(second)).toEqual(['facilities']);
  await vouch(hr, 'second@', await codeOf(second));
  expect(await rolesOf(second)).toEqual(['facilities', 'hr']);
});

test('an admin who withdraws, blocks or erases every holder still cannot grant the role', async () => {
  const admin = await byOperator(company, 'admin@firm.example');
  await byOperator(company, 'hr@firm.example', 'hr');
  await byOperator(company, 'finance@firm.example', 'finance');
  await setRoles(admin, 'hr@', []);
  const { id } = await accountOf(admin, 'finance@');
  await succeed(admin, 'system_change_access', { id, step: 'block' });
  const { preview } = (await admin.send('POST', '/api/tools/system_erase_person?dryRun=true', { id })).body;
  const headers = { 'atrium-fingerprint': preview.fingerprint };
  expect((await admin.send('POST', '/api/tools/system_erase_person', { id }, headers)).status).toBe(200);

  const alias = await byLink(admin, 'alias@firm.example', ['admin']);
  for (const [granter, email] of [
    [admin, 'alias@'],
    [alias, 'admin@'],
  ]) {
    const { data, card } = await setRoles(granter, email, ['admin', 'hr', 'finance']);
    expect(data).toMatchObject({ roles: ['admin'], waiting: ['hr', 'finance'] });
    expect(JSON.stringify(card)).toContain('atrium invite');
  }

  const recovered = await byOperator(company, 'hr@firm.example', 'hr');
  await setRoles(admin, 'alias@', ['admin']);
  expect((await succeed(recovered, 'system_list_role_requests')).data.requests).toMatchObject([
    { email: 'admin@firm.example' },
  ]);
});

test('one person with both roles runs the company alone, until there is a second holder to ask', async () => {
  const owner = await byOperator(company, 'owner@firm.example', 'admin', 'hr');
  const guest = await byLink(owner, 'guest@firm.example');
  expect([guest.invitation.opensPay, (await profileOf(guest)).locked]).toEqual([true, []]);
  const deputy = await byLink(owner, 'deputy@firm.example', ['hr']);
  expect(await rolesOf(deputy)).toEqual(['hr']);

  expect((await setRoles(owner, 'guest@', ['hr'])).text).toContain('awaits approval');
  expect((await decide(owner, 'guest@firm.example', 'approve')).body.code).toBe('own_request');
  await decide(deputy, 'guest@firm.example', 'approve');
  expect(await rolesOf(guest)).toEqual(['hr']);
});

test('two grants at once make only one first holder', async () => {
  const admin = await byOperator(company, 'admin@firm.example');
  const both = await Promise.all(['one', 'two'].map((name) => byLink(admin, `${name}@firm.example`, ['hr'])));
  expect((await Promise.all(both.map(rolesOf))).flat()).toEqual(['hr']);
});

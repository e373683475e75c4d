import { Database } from '@atrium/database';
import { HostClient, type TestCompany } from '@atrium/testing';
import { inviteByOperator } from '../src/identity/invite-by-operator.js';
import { prisma } from '../src/platform/db.js';

export async function succeed(person: HostClient, tool: string, input = {}) {
  const { status, body } = await person.call(tool, input);
  expect({ tool, status, detail: body.detail }).toEqual({ tool, status: 200, detail: undefined });
  return body;
}

export const profileOf = async (person: HostClient) => (await person.send('GET', '/api/me')).body;

export const titlesOf = async (person: HostClient) =>
  (await person.send('GET', '/api/conversations')).body.conversations.map(({ title }) => title);

export async function accountOf(admin: HostClient, email: string) {
  return (await succeed(admin, 'system_list_accounts', { search: email })).data.accounts[0];
}

/** The admin issues a link, and someone opens it. */
export async function byLink(admin: HostClient, email: string, roles: string[] = []) {
  const { body } = await admin.send('POST', '/api/invitations', { email, roles });
  const secret = body.link.split('#')[1];
  const { token } = (await new HostClient(admin.url).send('POST', '/api/invitations/accept', { secret }))
    .body;
  return Object.assign(new HostClient(admin.url, token), { invitation: body });
}

export async function byOperator(company: TestCompany, email: string, ...roles: string[]) {
  const database = new Database(company.envOf('host').ATRIUM_DATABASE_URL, prisma);
  const { issued } = await inviteByOperator(database, { email, roles, purpose: 'cli', at: new Date() });
  await database.close();
  return new HostClient(company.url('host'), issued.secret);
}

const codesOf = async (person: HostClient) => (await succeed(person, 'system_list_sign_ins')).data.codes;
export const codeOf = async (person: HostClient) => (await codesOf(person)).vouch;
export const deviceCodeOf = async (person: HostClient) => (await codesOf(person)).device;

/** For the latest link of that address. */
export async function vouch(voucher: HostClient, email: string, code: string) {
  const [waiting] = (await succeed(voucher, 'system_list_unvouched', { search: email })).data.signIns;
  return voucher.call('system_vouch_for_sign_in', { id: waiting.id, code });
}

/** For the latest other link of the device's account. */
export async function confirm(device: HostClient, code: string) {
  const [other] = (await succeed(device, 'system_list_sign_ins')).data.others;
  return device.call('system_confirm_sign_in', { id: other.id, code });
}

export async function decide(holder: HostClient, email: string, decision: string) {
  const { requests } = (await succeed(holder, 'system_list_role_requests')).data;
  const { id } = requests.find((request) => request.email === email);
  return holder.call('system_decide_role_request', { id, decision });
}

import { GRANTED_ROLES, GUARDED_ROLES, hasRole } from '@atrium/contracts';
import { button, type CallContext, toNotificationRequest } from '@atrium/mcp-kit';
import { roleNames } from '@atrium/messages';
import type { Account } from '../../generated/prisma/client.js';
import { type Author, noteHeld, recordChange, setRoles } from '../../identity/account-changes.js';
import { accessOfAccount } from '../../identity/accounts.js';
import { opensOf } from '../../identity/sign-ins/sign-ins.js';
import { addNotifications } from '../../notifications/add-notifications.js';
import type { Db } from '../../platform/db.js';
import { messages } from './messages.js';

export const LIST_ROLE_REQUESTS = 'system_list_role_requests';

export type GuardedRole = (typeof GUARDED_ROLES)[number];
type Context = Pick<CallContext<Db>, 'db' | 'caller'>;

export interface Granted {
  roles: string[];
  waiting: GuardedRole[];
  /** Of those that wait, the ones that nobody is left to approve. */
  stranded: GuardedRole[];
}

/** The ids of the others who hold the role and can still sign in. */
export async function otherHolders({ db, caller }: Context, role: string, at: Date): Promise<string[]> {
  const holders = await db.account.findMany({
    where: { grantedRoles: { has: role }, id: { not: caller.subject } },
    include: { employee: true },
  });
  return holders.filter((holder) => accessOfAccount(holder, at) === 'active').map(({ id }) => id);
}

export async function waitingRoles(db: Db, accountId: string): Promise<string[]> {
  return (await db.roleRequest.findMany({ where: { accountId } })).map(({ role }) => role);
}

/** An admin's change of a locked account's roles. A guarded role that is new to it may have to wait. */
export async function askForRoles(
  context: Context,
  account: Account,
  wanted: string[],
  author: Author,
): Promise<Granted> {
  const { db, caller } = context;
  const waiting: GuardedRole[] = [];
  const stranded: GuardedRole[] = [];
  for (const role of GUARDED_ROLES.filter(
    (each) => wanted.includes(each) && !account.grantedRoles.includes(each),
  )) {
    const holders = await otherHolders(context, role, author.at);
    if (holders.length === 0 && hasRole(caller, role)) continue;
    if (holders.length === 0 && (await noteHeld(db, [role])) > 0) {
      await openForFirst(db, account, role);
      continue;
    }
    waiting.push(role);
    if (holders.length === 0) stranded.push(role);
    await addRequest(context, account, role, holders, author);
  }
  await db.roleRequest.deleteMany({ where: { accountId: account.id, role: { notIn: waiting } } });
  const atOnce = GRANTED_ROLES.filter(
    (role) => wanted.includes(role) && !waiting.some((each) => each === role),
  );
  return { roles: (await setRoles(db, account, atOnce, author)).grantedRoles, waiting, stranded };
}

/** Nobody could vouch for a role's first holder. Only their newest link counts, since the admin may have kept an earlier one. */
async function openForFirst(db: Db, { id: accountId }: Account, role: GuardedRole): Promise<void> {
  const newest = await db.credential.findFirst({
    where: { accountId, kind: { not: 'token' }, signIn: { kind: 'link' } },
    orderBy: { createdAt: 'desc' },
  });
  if (newest?.signInId)
    await db.signIn.update({
      where: { id: newest.signInId },
      data: { opens: { push: opensOf({ roles: [role] }) } },
    });
}

async function addRequest(
  { db, caller }: Context,
  { id: accountId, email }: Account,
  role: GuardedRole,
  holders: string[],
  author: Author,
): Promise<void> {
  const data = { accountId, role, askedBy: caller.subject, askedAt: author.at };
  if ((await db.roleRequest.createMany({ data, skipDuplicates: true })).count === 0) return;
  await recordChange(db, accountId, author, { change: 'role_requested', detail: role });
  const notice = toNotificationRequest({
    kind: 'account',
    text: messages.roleWaits({ email, role: roleNames[role]() }),
    followUps: [button(messages.roleRequests(), LIST_ROLE_REQUESTS)],
  });
  await addNotifications(db, holders, notice, author.at);
}

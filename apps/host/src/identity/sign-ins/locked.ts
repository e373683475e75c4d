import { type Caller, GUARDED_ROLES } from '@atrium/contracts';
import type { Db } from '../../platform/db.js';
import { hiddenFrom, isLocked } from './restrictions.js';

export async function hasHiddenConversations(db: Db, caller: Caller): Promise<boolean> {
  if (!caller.signIn?.sees) return false;
  return (await db.conversation.findFirst({ where: hiddenFrom(caller), select: { id: true } })) !== null;
}

/** What the account has, and this sign-in does not open. */
export async function lockedFor(db: Db, caller: Caller): Promise<string[]> {
  const roles = GUARDED_ROLES.filter((role) => isLocked(caller, role));
  const account = roles.length > 0 ? await db.account.findUnique({ where: { id: caller.subject } }) : null;
  return [
    ...(isLocked(caller, 'pay') ? ['pay'] : []),
    ...roles.filter((role) => account?.grantedRoles.includes(role)),
    ...((await hasHiddenConversations(db, caller)) ? ['conversations'] : []),
  ];
}

import type { Caller, Guarded } from '@atrium/contracts';
import type { Prisma } from '../../generated/prisma/client.js';
import { refusalAsProblem } from '../../platform/http/problems.js';
import { refuse } from './refusals.js';

export const NOT_VOUCHED_FOR = refuse.notVouchedFor();

export function isLocked({ signIn }: Caller, what: Guarded): boolean {
  return signIn?.locked.includes(what) ?? false;
}

/** For routes that give a file, since a file can hold anything. */
export function requireVouchedFor(caller: Caller): void {
  if (isLocked(caller, 'pay')) throw refusalAsProblem(NOT_VOUCHED_FOR.detail(caller.locale));
}

/** The caller as a server is told of them. */
export function claimsOf({ signIn, ...caller }: Caller): Caller {
  if (!signIn?.locked.includes('pay')) return caller;
  const { scopes = ['write', 'approve', 'console'] } = caller;
  return { ...caller, scopes: scopes.filter((scope) => scope !== 'pay') };
}

export function conversationsOf({ subject: accountId, signIn }: Caller): Prisma.ConversationWhereInput {
  if (!signIn?.sees) return { accountId };
  const { addresses, signIns } = signIn.sees;
  const byAddress =
    addresses.length > 0 ? [{ address: null }, { address: { in: addresses, not: null } }] : [];
  // Each side says "not null" too, so that the negation of the whole is no SQL null.
  return { accountId, OR: [{ signInId: { in: signIns, not: null } }, ...byAddress] };
}

/** The account's other conversations. */
export function hiddenFrom(caller: Caller): Prisma.ConversationWhereInput {
  return { accountId: caller.subject, NOT: conversationsOf(caller) };
}

import { GRANTED_ROLES } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { type CallContext, type ChoiceDraft, field } from '@atrium/mcp-kit';
import { format, type Message, roleNames } from '@atrium/messages';
import type { Account } from '../../generated/prisma/client.js';
import { lockAccount } from '../../identity/account-changes.js';
import type { Db } from '../../platform/db.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { refuse as identityRefusals } from '../../identity/refusals.js';

export const LIST_ACCOUNTS = 'system_list_accounts';

export const accountField = field.record(messages.account(), 'Its id', { listedBy: LIST_ACCOUNTS });

export const ROLE_CHOICES: ChoiceDraft[] = GRANTED_ROLES.map((value) => ({
  value,
  label: roleNames[value](),
}));

export function formatRoles(roles: string[], fromGroups: string[] = [], waiting: string[] = []): Message {
  const words = ROLE_CHOICES.filter(({ value }) => roles.includes(value)).map(({ value, label: role }) =>
    fromGroups.includes(value) ? messages.fromGroup({ role }) : role,
  );
  const asked = ROLE_CHOICES.filter(({ value }) => waiting.includes(value)).map(({ label: role }) =>
    messages.waits({ role }),
  );
  const all = [...words, ...asked];
  return all.length > 0 ? format.list(all) : messages.noRoles();
}

/** Roles are all that two admins could overwrite, so they are the version. */
export const versionOf = (roles: string[]): string => `roles:${roles.toSorted().join()}`;

/** Locks someone else's account. Nobody changes their own, which also means that an admin is always left. */
export async function lockOthersAccount({ db, caller }: CallContext<Db>, id: string): Promise<Account> {
  const account = isUuid(id) ? await lockAccount(db, id) : undefined;
  if (!account) {
    throw refuse.unknownAccount();
  }
  if (account.id === caller.subject) {
    throw identityRefusals.ownAccount();
  }
  return account;
}

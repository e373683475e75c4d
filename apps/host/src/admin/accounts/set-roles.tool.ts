import { GRANTED_ROLES, GUARDED_ROLES } from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  requireVersion,
  Tool,
} from '@atrium/mcp-kit';
import { roleNames } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { authorOf } from '../../identity/account-changes.js';
import type { Db } from '../../platform/db.js';
import { accountField, lockOthersAccount, ROLE_CHOICES, versionOf, formatRoles } from './managed-account.js';
import { messages } from './messages.js';
import { askForRoles } from './role-requests.js';

export const setAccountRoles = defineTool({
  name: 'system_set_roles',
  title: messages.setRoles(),
  description:
    "Sets the granted roles of someone else's account. They and the other admins are told. A new `hr` or `finance` waits for someone who holds it.",
  permission: ['admin'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    id: accountField,
    roles: field
      .custom('choice', z.array(z.enum(GRANTED_ROLES)).max(10))(messages.roles(), 'All that it shall have', {
        choices: ROLE_CHOICES,
      })
      .default([]),
    version: field.version(),
  }),
  output: z.object({
    id: z.string(),
    email: z.string(),
    roles: z.array(z.string()),
    waiting: z.array(z.enum(GUARDED_ROLES)),
    stranded: z
      .array(z.enum(GUARDED_ROLES))
      .describe('Of those that wait, the ones that nobody is left to approve'),
  }),
  present: ({ email, roles, waiting, stranded }, { preview }) => ({
    text: messages[preview ? 'rolesProposed' : 'rolesSet']({ email, roles: formatRoles(roles, [], waiting) }),
    card: {
      title: messages.setRoles(),
      subtitle: email,
      blocks: [
        { type: 'facts', items: [{ label: messages.roles(), value: formatRoles(roles, [], waiting) }] },
        ...waiting.map(
          (role) =>
            ({
              type: 'note',
              tone: 'warning',
              text: messages[stranded.includes(role) ? 'nobodyToApprove' : 'willWait']({
                role: roleNames[role](),
              }),
            }) as const,
        ),
      ],
    },
  }),
});

@Injectable()
export class SetRoles {
  @Tool(setAccountRoles)
  async set(
    { id, roles, version }: InputOf<typeof setAccountRoles>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof setAccountRoles>> {
    const account = await lockOthersAccount(context, id);
    requireVersion(version, versionOf(account.grantedRoles));
    return { id, email: account.email, ...(await askForRoles(context, account, roles, authorOf(context))) };
  }
}

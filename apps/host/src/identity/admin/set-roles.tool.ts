import { GRANTED_ROLES } from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  requireVersion,
  Tool,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../db.js';
import { setRoles } from '../account-changes.js';
import {
  accountField,
  authorOf,
  lockOthersAccount,
  ROLE_CHOICES,
  versionOf,
  wordRoles,
} from './managed-account.js';
import { messages } from './messages.js';

export const setAccountRoles = defineTool({
  name: 'system_set_roles',
  title: messages.setRoles(),
  description: "Sets the granted roles of someone else's account. They and the other admins are told.",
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
  output: z.object({ id: z.string(), email: z.string(), roles: z.array(z.string()) }),
  present: ({ email, roles }, { preview }) => ({
    text: messages[preview ? 'rolesProposed' : 'rolesSet']({ email, roles: wordRoles(roles) }),
    card: {
      title: messages.setRoles(),
      subtitle: email,
      blocks: [{ type: 'facts', items: [{ label: messages.roles(), value: wordRoles(roles) }] }],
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
    const { email, grantedRoles } = await setRoles(context.db, account, roles, authorOf(context));
    return { id, email, roles: grantedRoles };
  }
}

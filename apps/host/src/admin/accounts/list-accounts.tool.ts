import { GRANTED_ROLES } from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';

import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { accessOfAccount } from '../../identity/accounts.js';
import { changeAccess } from './change-access.tool.js';
import { LIST_ACCOUNTS, ROLE_CHOICES, versionOf, formatRoles } from './managed-account.js';
import { messages } from './messages.js';
import { setAccountRoles } from './set-roles.tool.js';

const accountSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string().nullable(),
  roles: z.array(z.string()),
  groupRoles: z.array(z.string()),
  waitingRoles: z.array(z.string()),
  emailInDoubt: z.boolean(),
  access: z.enum(['active', 'blocked', 'left']),
  own: z.boolean(),
});

function buttonsFor({ id, roles, waitingRoles, own }: z.infer<typeof accountSchema>): FollowUpDraft[] {
  if (own) return [];
  return [
    {
      label: messages.roles(),
      tool: setAccountRoles.name,
      arguments: { id, roles: [...roles, ...waitingRoles], version: versionOf(roles) },
    },
    { label: messages.access(), tool: changeAccess.name, arguments: { id } },
  ];
}

const listAccounts = defineTool({
  name: LIST_ACCOUNTS,
  title: messages.accounts(),
  description: 'Everyone who has an account, with their granted roles.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 10 },
  input: z.object({
    role: field
      .custom('choice', z.enum(GRANTED_ROLES))(messages.role(), 'Only those who have it', {
        choices: ROLE_CHOICES,
      })
      .optional(),
    ...tableInput(['email', 'name'], 'email'),
  }),
  output: z.object({ accounts: z.array(accountSchema), ...pagingOutput }),
  present: ({ accounts }) => ({
    text: messages.shown({ count: accounts.length }),
    card: {
      title: messages.accounts(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: messages.email(), sort: 'email' },
            { label: messages.name(), sort: 'name' },
            { label: messages.roles() },
            { label: messages.access() },
          ],
          rows: accounts.map((account) => ({
            cells: [
              account.email,
              account.name ?? '',
              formatRoles(account.roles, account.groupRoles, account.waitingRoles),
              messages[account.access === 'active' && account.emailInDoubt ? 'inDoubt' : account.access](),
            ],
            followUps: buttonsFor(account),
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class ListAccounts {
  @Tool(listAccounts)
  async list(
    input: InputOf<typeof listAccounts>,
    { db, caller, now }: CallContext<Db>,
  ): Promise<OutputOf<typeof listAccounts>> {
    const window = tableWindow(input);
    const { sortBy, direction, skip, take } = window;
    const match = { contains: window.contains, mode: 'insensitive' } as const;
    const found = await db.account.findMany({
      where: {
        grantedRoles: input.role && { has: input.role },
        OR: window.contains ? [{ email: match }, { employee: { name: match } }] : undefined,
      },
      orderBy: [sortBy === 'name' ? { employee: { name: direction } } : { email: direction }, { id: 'asc' }],
      include: { employee: true, roleRequests: true },
      skip,
      take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const accounts = rows.map((account) => {
      const { id, email, grantedRoles: roles, groupRoles, roleRequests, emailInDoubt, employee } = account;
      return {
        id,
        email,
        name: employee?.name ?? null,
        roles,
        groupRoles,
        waitingRoles: roleRequests.map(({ role }) => role),
        emailInDoubt,
        access: accessOfAccount(account, new Date(now.epochMilliseconds)),
        own: id === caller.subject,
      };
    });
    return { accounts, nextCursor };
  }
}

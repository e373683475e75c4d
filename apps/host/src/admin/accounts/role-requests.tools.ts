import { DECISIONS, GUARDED_ROLES, hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import {
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  Refusal,
  Tool,
} from '@atrium/mcp-kit';
import { roleNames } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { authorOf, lockAccount, recordChange, setRoles } from '../../identity/account-changes.js';
import { emailsOf } from '../../identity/emails.js';
import type { Db } from '../../platform/db.js';
import { formatTime, localTime } from '../../platform/local-time.js';
import { common } from '../../platform/messages.js';
import { messages } from './messages.js';
import { LIST_ROLE_REQUESTS, otherHolders } from './role-requests.js';

const roleSchema = z.enum(GUARDED_ROLES);
const decisionSchema = z.enum(DECISIONS);

const NO_REQUEST = new Refusal({
  code: 'unknown_request',
  status: 404,
  reason: messages.unknownRequest(),
  nextStep: messages.pickRequest(),
});
const OWN_REQUEST = new Refusal({
  code: 'own_request',
  status: 403,
  reason: messages.ownRequest(),
  nextStep: messages.askAnotherHolder(),
});

const decideRole = defineTool({
  name: 'system_decide_role_request',
  title: messages.decideRole(),
  description: "Approves or rejects an admin's grant of a role that the caller holds.",
  permission: [...GUARDED_ROLES],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    id: field.record(messages.request(), 'Its id', { listedBy: LIST_ROLE_REQUESTS }),
    decision: field.custom('choice', decisionSchema)(messages.decision(), 'Whether they get the role', {
      choices: DECISIONS.map((value) => ({ value, label: messages[value]() })),
    }),
  }),
  output: z.object({
    id: z.string(),
    email: z.string(),
    role: roleSchema,
    isEmployee: z.boolean(),
    decision: decisionSchema,
  }),
  present: ({ email, role, isEmployee, decision }, { preview }) => {
    const words = { email, role: roleNames[role](), decision };
    const warnings = [
      messages[role === 'hr' ? 'hrReads' : 'financeReads'](),
      ...(isEmployee ? [] : [messages.noEmployee()]),
    ];
    return {
      text: messages[preview ? 'roleDecisionProposed' : 'roleDecided'](words),
      card: {
        title: messages.decideRole(),
        subtitle: email,
        blocks: [
          {
            type: 'facts',
            items: [
              { label: messages.role(), value: words.role },
              { label: messages.decision(), value: messages[decision]() },
            ],
          },
          ...(preview && decision === 'approve' ? warnings : []).map(
            (text) => ({ type: 'note', tone: 'warning', text }) as const,
          ),
        ],
      },
    };
  },
});

const listRequests = defineTool({
  name: LIST_ROLE_REQUESTS,
  title: messages.roleRequests(),
  description: "Admins' grants of the caller's own roles, which wait for a holder's yes.",
  permission: [...GUARDED_ROLES],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 11 },
  input: z.object({}),
  output: z.object({
    requests: z.array(
      z.object({
        id: z.string(),
        email: z.string(),
        name: z.string().nullable(),
        role: roleSchema,
        askedBy: z.string(),
        askedAt: z.string(),
      }),
    ),
  }),
  present: ({ requests }) => ({
    text: messages.rolesWaiting({ count: requests.length }),
    card: {
      title: messages.roleRequests(),
      blocks: [
        {
          type: 'table',
          columns: [
            messages.email(),
            messages.name(),
            messages.role(),
            messages.askedBy(),
            common.when(),
          ].map((label) => ({ label })),
          rows: requests.map(({ id, email, name, role, askedBy, askedAt }) => ({
            cells: [email, name ?? messages.notAnEmployee(), roleNames[role](), askedBy, formatTime(askedAt)],
            followUps: DECISIONS.map((decision) => ({
              label: messages[decision](),
              tool: decideRole.name,
              arguments: { id, decision },
            })),
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class RoleRequests {
  @Tool(listRequests)
  async list(_input: object, { db, caller }: CallContext<Db>): Promise<OutputOf<typeof listRequests>> {
    const found = await db.roleRequest.findMany({
      where: { role: { in: caller.roles } },
      include: { account: { include: { employee: true } } },
      orderBy: [{ askedAt: 'asc' }, { id: 'asc' }],
    });
    const emails = await emailsOf(
      db,
      found.map(({ askedBy }) => askedBy),
    );
    return {
      requests: found.map(({ id, account: { email, employee }, role, askedBy, askedAt }) => ({
        id,
        email,
        name: employee?.name ?? null,
        role: roleSchema.parse(role),
        askedBy: emails.get(askedBy) ?? '',
        askedAt: localTime(askedAt.toISOString(), caller.timeZone),
      })),
    };
  }

  @Tool(decideRole)
  async decide(
    { id, decision }: InputOf<typeof decideRole>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof decideRole>> {
    const { db, caller } = context;
    const author = authorOf(context);
    const request = isUuid(id) ? await db.roleRequest.findUnique({ where: { id } }) : null;
    const role = GUARDED_ROLES.find((each) => each === request?.role && hasRole(caller, each));
    const account = request && role && (await lockAccount(db, request.accountId));
    if (!account || (await db.roleRequest.deleteMany({ where: { id } })).count === 0) throw NO_REQUEST;

    const { email, employeeId, grantedRoles } = account;
    if (decision === 'approve') {
      if (request.askedBy === caller.subject && (await otherHolders(context, role, author.at)).length > 0)
        throw OWN_REQUEST;
      await setRoles(db, account, [...grantedRoles, role], author);
    } else {
      const news = messages.roleDecided({ email, role: roleNames[role](), decision });
      await recordChange(db, account.id, author, { change: 'role_refused', detail: role, news });
    }
    return { id, email, role, isEmployee: employeeId !== null, decision };
  }
}

import { type Caller, GUARDED_ROLES, hasRole } from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format, type Message, roleNames } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Prisma } from '../../generated/prisma/client.js';
import type { Db } from '../../platform/db.js';
import { formatTime, localTime } from '../../platform/local-time.js';
import { common } from '../../platform/messages.js';
import { authorOf, recordChange } from '../account-changes.js';
import { emailsOf } from '../emails.js';
import { messages } from './messages.js';
import { lockLink, openLinks, opensOf, requireCode, union } from './sign-ins.js';

const LIST = 'system_list_unvouched';

function formatOpens(opens: string[]): Message {
  const roles = GUARDED_ROLES.filter((role) => opens.includes(role));
  return format.list([
    ...(opens.includes('pay') ? [messages.theirPay()] : []),
    ...roles.map((role) => messages.theirRole({ role: roleNames[role]() })),
  ]);
}

/** Other people's links that lack something which the caller can open. */
function waitingFor(caller: Caller): Prisma.SignInWhereInput {
  const forHr = { NOT: { opens: { has: 'pay' } } };
  const forFinance = { NOT: { opens: { has: 'finance' } }, account: { grantedRoles: { has: 'finance' } } };
  return {
    accountId: { not: caller.subject },
    OR: [...(hasRole(caller, 'hr') ? [forHr] : []), ...(hasRole(caller, 'finance') ? [forFinance] : [])],
  };
}

const vouch = defineTool({
  name: 'system_vouch_for_sign_in',
  title: messages.vouch(),
  description: "Says that an admin's link was opened by the right person, who has read its code out.",
  permission: [...GUARDED_ROLES],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    id: field.record(messages.signIn(), 'Its id', { listedBy: LIST }),
    code: field.text(messages.toldCode(), 'The code for vouching that the sign-in shows'),
  }),
  output: z.object({ id: z.string(), email: z.string(), opens: z.array(z.string()) }),
  present: ({ email, opens }, { preview }) => ({
    text: messages[preview ? 'vouchProposed' : 'vouched']({ email, what: formatOpens(opens) }),
    card: {
      title: messages.vouch(),
      subtitle: email,
      blocks: preview
        ? [
            { type: 'note', text: messages.vouchProposed({ email, what: formatOpens(opens) }) },
            { type: 'note', tone: 'warning', text: messages.onlyFromThem() },
          ]
        : [],
    },
  }),
});

const listUnvouched = defineTool({
  name: LIST,
  title: messages.toVouchFor(),
  description: "People who came in by an admin's link, and for whom the caller can vouch.",
  permission: [...GUARDED_ROLES],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 12 },
  input: z.object(tableInput(['openedAt'], '-openedAt')),
  output: z.object({
    signIns: z.array(
      z.object({
        id: z.string(),
        email: z.string(),
        name: z.string(),
        openedAt: z.string(),
        issuedBy: z.string(),
      }),
    ),
    ...pagingOutput,
  }),
  present: ({ signIns }) => ({
    text: messages.waitForVouching({ count: signIns.length }),
    card: {
      title: messages.toVouchFor(),
      subtitle: messages.aboutVouching(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: common.who() },
            { label: messages.email() },
            { label: messages.opened(), sort: '-openedAt' },
            { label: messages.issuedBy() },
          ],
          rows: signIns.map(({ id, name, email, openedAt, issuedBy }) => ({
            cells: [name, email, formatTime(openedAt), issuedBy],
            followUps: [{ label: messages.vouchIt(), tool: vouch.name, arguments: { id } }],
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class Vouching {
  @Tool(listUnvouched)
  async list(
    input: InputOf<typeof listUnvouched>,
    { db, caller }: CallContext<Db>,
  ): Promise<OutputOf<typeof listUnvouched>> {
    const window = tableWindow(input);
    const match = { contains: window.contains, mode: 'insensitive' } as const;
    const searched = window.contains
      ? { account: { OR: [{ email: match }, { employee: { name: match } }] } }
      : {};
    const found = await db.signIn.findMany({
      where: { AND: [openLinks(), waitingFor(caller), searched] },
      include: { account: { include: { employee: true } } },
      orderBy: [{ openedAt: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const emails = await emailsOf(
      db,
      rows.map(({ issuedBy }) => issuedBy),
    );
    const signIns = rows.map(({ id, account: { email, employee }, openedAt, issuedBy }) => ({
      id,
      email,
      name: employee?.name ?? '',
      openedAt: localTime((openedAt ?? new Date(0)).toISOString(), caller.timeZone),
      issuedBy: emails.get(issuedBy) ?? '',
    }));
    return { signIns, nextCursor };
  }

  @Tool(vouch)
  async vouch(
    { id, code }: InputOf<typeof vouch>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof vouch>> {
    const { db, caller } = context;
    const link = await lockLink(db, caller, id, waitingFor(caller));
    requireCode(link.vouchCode, code);
    await db.signIn.update({
      where: { id },
      data: { opens: union<string>(link.opens, opensOf(caller)) },
    });
    const { email, grantedRoles } = link.account;
    const opens = opensOf(caller).filter((what) => what === 'pay' || grantedRoles.includes(what));
    const news = messages.vouched({ email, what: formatOpens(opens) });
    await recordChange(db, link.accountId, authorOf(context), { change: 'link_vouched_for', news });
    return { id, email, opens };
  }
}

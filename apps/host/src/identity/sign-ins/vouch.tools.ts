import { type Caller, GUARDED_ROLES, hasRole } from '@atrium/contracts';
import { button, defineList, defineTool, field, note } from '@atrium/mcp-kit';
import { format, type Message, roleNames } from '@atrium/messages';
import { z } from 'zod';
import type { Prisma } from '../../generated/prisma/client.js';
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

export const vouchForSignIn = defineTool({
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
  async run({ id, code }, context) {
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
  },
  present: ({ email, opens }, { preview }) => ({
    text: messages[preview ? 'vouchProposed' : 'vouched']({ email, what: formatOpens(opens) }),
    card: {
      title: messages.vouch(),
      subtitle: email,
      blocks: preview
        ? [
            note(messages.vouchProposed({ email, what: formatOpens(opens) })),
            note(messages.onlyFromThem(), 'warning'),
          ]
        : [],
    },
  }),
});

const unvouched = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  openedAt: z.string(),
  issuedBy: z.string(),
});

export const listUnvouched = defineList({
  name: LIST,
  title: messages.toVouchFor(),
  description: "People who came in by an admin's link, and for whom the caller can vouch.",
  permission: [...GUARDED_ROLES],
  consoleOnly: true,
  page: { group: 'admin', order: 12 },
  sort: { by: ['openedAt'], default: '-openedAt' },
  output: { signIns: z.array(unvouched) },
  rows: 'signIns',
  columns: [
    { label: common.who(), cell: (row) => row.name },
    { label: messages.email(), cell: (row) => row.email },
    { label: messages.opened(), cell: (row) => formatTime(row.openedAt), sort: '-openedAt' },
    { label: messages.issuedBy(), cell: (row) => row.issuedBy },
  ],
  rowButtons: ({ id }) => [button(messages.vouchIt(), vouchForSignIn.name, { id })],
  text: ({ signIns }) => messages.waitForVouching({ count: signIns.length }),
  subtitle: () => messages.aboutVouching(),
  async load({ search, matches, direction, skip, take }, { db, caller }) {
    const searched = search ? { account: { OR: [{ email: matches }, { employee: { name: matches } }] } } : {};
    const rows = await db.signIn.findMany({
      where: { AND: [openLinks(), waitingFor(caller), searched] },
      include: { account: { include: { employee: true } } },
      orderBy: [{ openedAt: direction }, { id: 'asc' }],
      skip,
      take,
    });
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
    return { signIns };
  },
});

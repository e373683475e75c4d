import { GUARDED } from '@atrium/contracts';
import {
  type BlockDraft,
  type CallContext,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  Tool,
} from '@atrium/mcp-kit';
import { type Message, roleNames } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../db.js';
import { localTime, wordTime } from '../../system/wording.js';
import { record } from '../account-changes.js';
import { authorOf } from '../admin/managed-account.js';
import { lockedFor } from './locked.js';
import { noticesAfter } from './limits.js';
import { messages } from './messages.js';
import {
  codeField,
  emailsOf,
  LIST_OWN_SIGN_INS,
  lockLink,
  newCode,
  openLinks,
  requireCode,
  union,
  wordCode,
} from './sign-ins.js';

const OWN = { permission: 'signed-in', consoleOnly: true } as const;
const linkField = field.record(messages.signIn(), 'Its id', { listedBy: LIST_OWN_SIGN_INS });

const confirmSignIn = defineTool({
  ...OWN,
  name: 'system_confirm_sign_in',
  title: messages.confirm(),
  description:
    "Says that another sign-in to the caller's account is theirs. It then opens all that this one does.",
  effect: 'change',
  input: z.object({ id: linkField, code: codeField }),
  output: z.object({ id: z.string() }),
  present: (_data, { preview }) => ({
    text: messages[preview ? 'confirmProposed' : 'confirmed'](),
    card: {
      title: messages.confirm(),
      blocks: preview
        ? [
            { type: 'note', text: messages.confirmProposed() },
            { type: 'note', tone: 'warning', text: messages.onlyOwnScreen() },
          ]
        : [],
    },
  }),
});

const endSignIn = defineTool({
  ...OWN,
  name: 'system_end_sign_in',
  title: messages.end(),
  description: "Ends another sign-in to the caller's account, with its tokens and connected apps.",
  effect: 'change',
  input: z.object({ id: linkField }),
  output: z.object({ id: z.string() }),
  present: (_data, { preview }) => ({
    text: messages[preview ? 'endProposed' : 'ended'](),
    card: { title: messages.end(), blocks: preview ? [{ type: 'note', text: messages.endProposed() }] : [] },
  }),
});

function wordLocked(what: string): { label: Message; value: Message } {
  if (what === 'hr' || what === 'finance') {
    const role = roleNames[what]();
    return { label: role, value: messages.roleHow({ role }) };
  }
  return what === 'pay'
    ? { label: messages.pay(), value: messages.payHow() }
    : { label: messages.conversations(), value: messages.conversationsHow() };
}

function thisDevice(code: string | null, locked: string[]): BlockDraft[] {
  if (!code) return [];
  return [
    ...(locked.length > 0 ? [{ type: 'note', tone: 'info', text: messages.whyLocked() } as const] : []),
    { type: 'facts', items: [{ label: messages.ownCode(), value: code }, ...locked.map(wordLocked)] },
  ];
}

const listSignIns = defineTool({
  ...OWN,
  name: LIST_OWN_SIGN_INS,
  title: messages.signIns(),
  description:
    "What this sign-in does not open yet, its code, and the other admins' links that were opened for the caller's account.",
  effect: 'read',
  page: { group: 'own', order: 890 },
  input: z.object({}),
  output: z.object({
    code: z.string().nullable(),
    locked: z.array(z.string()),
    others: z.array(
      z.object({ id: z.string(), openedAt: z.string(), issuedBy: z.string(), confirmed: z.boolean() }),
    ),
  }),
  present: ({ code, locked, others }) => ({
    text: messages.otherSignIns({ count: others.length }),
    card: {
      title: messages.signIns(),
      blocks: [
        ...thisDevice(code, locked),
        {
          type: 'table',
          columns: [messages.otherOpened(), messages.issuedBy(), messages.state()].map((label) => ({
            label,
          })),
          rows: others.map(({ id, openedAt, issuedBy, confirmed }) => ({
            cells: [wordTime(openedAt), issuedBy, confirmed ? messages.isYours() : messages.notConfirmed()],
            followUps: [
              ...(confirmed
                ? []
                : [{ label: messages.itIsMine(), tool: confirmSignIn.name, arguments: { id } }]),
              { label: messages.endIt(), tool: endSignIn.name, arguments: { id } },
            ],
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class OwnSignIns {
  @Tool(listSignIns)
  async list(_input: object, { db, caller }: CallContext<Db>): Promise<OutputOf<typeof listSignIns>> {
    const { subject: accountId, signIn, timeZone } = caller;
    const links = await db.signIn.findMany({
      where: { accountId, ...openLinks() },
      orderBy: { openedAt: 'desc' },
    });
    const emails = await emailsOf(
      db,
      links.map(({ issuedBy }) => issuedBy),
    );
    const code = links.find(({ id }) => id === signIn?.id)?.code;
    const others = links
      .filter(({ id }) => id !== signIn?.id)
      .map(({ id, openedAt, issuedBy, seesAll, signIns, opens }) => ({
        id,
        openedAt: localTime((openedAt ?? new Date(0)).toISOString(), timeZone),
        issuedBy: emails.get(issuedBy) ?? '',
        confirmed:
          (seesAll || signIns.includes(signIn?.id ?? '')) &&
          GUARDED.every((what) => opens.includes(what) || signIn?.locked.includes(what)),
      }));
    return {
      code: code && !caller.scopes ? wordCode(code) : null,
      locked: await lockedFor(db, caller),
      others,
    };
  }

  @Tool(confirmSignIn)
  async confirm(
    { id, code }: InputOf<typeof confirmSignIn>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof confirmSignIn>> {
    const { db, caller } = context;
    const { id: ownId, locked = [], sees } = caller.signIn ?? {};
    const link = await lockLink(db, caller, id, { accountId: caller.subject, id: { not: ownId } });
    requireCode(link, code);
    const after = noticesAfter(caller);
    await db.signIn.update({
      where: { id },
      data: {
        code: newCode(),
        opens: union(
          link.opens,
          GUARDED.filter((what) => !locked.includes(what)),
        ),
        seesAll: link.seesAll || !sees,
        addresses: union(link.addresses, sees?.addresses ?? []),
        signIns: union(link.signIns, sees?.signIns ?? []),
        noticesAfter: after < link.noticesAfter ? after : link.noticesAfter,
      },
    });
    // The code shows that one person has both screens, so each reads what is written on the other.
    if (ownId) await db.signIn.update({ where: { id: ownId }, data: { signIns: { push: id } } });
    await record(db, caller.subject, authorOf(context), { change: 'link_confirmed' });
    return { id };
  }

  @Tool(endSignIn)
  async end(
    { id }: InputOf<typeof endSignIn>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof endSignIn>> {
    const { db, caller } = context;
    await lockLink(db, caller, id, { accountId: caller.subject, id: { not: caller.signIn?.id } });
    await db.signIn.delete({ where: { id } });
    await record(db, caller.subject, authorOf(context), { change: 'link_ended' });
    return { id };
  }
}

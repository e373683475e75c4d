import { Readable } from 'node:stream';
import { type Caller, type DataSubject, downloadPath, hasRole, hasScope } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { auditRoute, EXPORT_PERSONAL_DATA, PersonalData, toNotificationRequest } from '@atrium/mcp-kit';
import { HOST, Log, ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { messages as fileMessages } from '../../assistant/files/messages.js';
import type { Identity } from '../../identity/accounts.js';
import { CurrentIdentity, insufficientScope } from '../../identity/auth.guard.js';
import { requireVouchedFor } from '../../identity/sign-ins/restrictions.js';
import { hasHiddenConversations } from '../../identity/sign-ins/locked.js';
import { addNotifications } from '../../notifications/add-notifications.js';
import { noticesAfter } from '../../notifications/notification-store.js';
import type { Db } from '../../platform/db.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { findFormer } from './former-accounts.js';
import { DataInventory } from './data-inventory.js';
import { messages } from './messages.js';
import { EXPORT, selfOf } from './personal-data.tools.js';

const EXPORT_MS = 600_000;
/** The parts of the host's personal data that tell what the person said. */
const CONVERSATIONS = ['conversations', 'actions', 'uploads'];

/** Nobody else gets a person's conversations or notifications, and nor does a sign-in that does not open them all. */
async function withheldFrom(db: Db, caller: Caller, { subject: accountId }: DataSubject): Promise<string[]> {
  if (accountId !== caller.subject) return [...CONVERSATIONS, 'notifications'];
  const hiddenNotices = await db.notification.count({
    where: { accountId, id: { lte: noticesAfter(caller) } },
  });
  return [
    ...((await hasHiddenConversations(db, caller)) ? CONVERSATIONS : []),
    ...(hiddenNotices > 0 ? ['notifications'] : []),
  ];
}

/** One JSON file of all that is held about a person. It passes through, and nothing of it is stored here. */
@Controller()
export class ExportController {
  constructor(
    private readonly inventory: DataInventory,
    private readonly personalData: PersonalData,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  @Get(downloadPath(HOST, EXPORT, ':id'))
  @ApiRoute(
    "All that is held about the caller's own account or, for HR, a leaver's",
    z.string().describe('JSON'),
  )
  async download(
    @CurrentIdentity() identity: Identity,
    @Param('id') id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { caller } = identity;
    if (!hasScope(caller, 'pay')) throw insufficientScope(caller.locale);
    requireVouchedFor(caller);
    const who = id === caller.subject ? selfOf(caller) : await this.leaver(identity, id);
    const db = this.database.client;
    await auditRoute(db, caller, EXPORT_PERSONAL_DATA, 'ok', who.subject);

    const { answered, down, uncovered } = await this.inventory.of(db, caller, who);
    const withheld = await withheldFrom(db, caller, who);
    const head = {
      exportedAt: this.clock.date(),
      complete: down.length === 0,
      missing: down,
      uncovered,
      withheld,
    };
    const pieces = Readable.from(this.pieces(head, answered, caller, who), { objectMode: false });
    pieces.once('error', (error) => this.log.privateFault(error, { download: EXPORT }));
    await reply
      .type('application/json')
      .header(
        'content-disposition',
        `attachment; filename="${EXPORT}${head.complete ? '' : '-incomplete'}.json"`,
      )
      .send(pieces);
  }

  /** It holds their claims and bookings, which HR cannot otherwise read, so the admins are told. */
  private async leaver({ caller, email: actor }: Identity, id: string): Promise<DataSubject> {
    const db = this.database.client;
    const account = hasRole(caller, 'hr') ? await findFormer(db, this.clock.date(), id) : undefined;
    if (!account) throw new ProblemError(404, 'unknown_file', fileMessages.noDownload()(caller.locale));
    const admins = await db.account.findMany({ where: { grantedRoles: { has: 'admin' } } });
    const readers = new Set([account.subject, ...admins.map((admin) => admin.id)]);
    const notice = toNotificationRequest({ kind: 'account', text: messages.exported({ actor, id }) });
    await addNotifications(db, [...readers], notice, this.clock.date());
    return account;
  }

  /** A department that fails halfway breaks the download off, so that a part never passes for the whole. */
  private async *pieces(
    head: { withheld: string[] },
    servers: string[],
    caller: Caller,
    who: DataSubject,
  ): AsyncGenerator<string | Uint8Array> {
    yield `${JSON.stringify(head).slice(0, -1)},\n"apps": {\n"${HOST}": `;
    yield* this.personalData.export(this.database.client, who, head.withheld);
    for (const server of servers) {
      const response = await this.inventory.ask(
        server,
        'export',
        caller,
        { ...who, withheld: head.withheld },
        EXPORT_MS,
      );
      if (!response?.ok || !response.body) throw new Error(`${server} gave no export`);
      yield `,\n"${server}": `;
      yield* response.body;
    }
    yield '}}\n';
  }
}

import { erasuresRemembered, GRANTED_ROLES, hostRestored } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Inbox, Outbox } from '@atrium/events';
import { toNotificationRequest } from '@atrium/mcp-kit';
import { format, type Message, roleNames } from '@atrium/messages';
import { tellOperator } from '@atrium/processes';
import { HOST, Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { OutsideServerStore } from '../../servers/outside/outside-server-store.js';
import { NotificationStore } from '../../notifications/notification-store.js';
import { SecretStore } from '../../platform/secrets/secret-store.js';
import { nameIn } from '../../platform/messages.js';
import { inUtc, messages } from './messages.js';

/** What `after-restore.sql` found in the database that it replaced. */
const undoneSchema = z.object({
  id: z.string(),
  email: z.string(),
  erased: z.boolean(),
  blocked: z.boolean(),
  unblocked: z.boolean(),
  granted: z.array(z.string()),
  withdrawn: z.array(z.string()),
});
type Undone = z.infer<typeof undoneSchema>;

function stepsOf({ email, blocked, unblocked, granted, withdrawn }: Undone): Message[] {
  return [
    ...(blocked ? [messages.block({ email })] : []),
    ...(unblocked ? [messages.unblock({ email })] : []),
    ...withdrawn.map((role) => messages.withdraw({ email, role: nameIn(roleNames, role) })),
    ...granted.map((role) => messages.grant({ email, role: nameIn(roleNames, role) })),
  ];
}

/** What the host does at its first start after its own restore, which has ended every sign-in already. */
@Injectable()
export class HostRestore implements OnModuleInit {
  constructor(
    private readonly database: Database<Db>,
    private readonly secrets: SecretStore,
    private readonly outsideServers: OutsideServerStore,
    private readonly notifications: NotificationStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly log: Log,
    inbox: Inbox,
  ) {
    inbox.on(erasuresRemembered, (db: Db, { subjects }) => this.tellOfErasures(db, subjects));
  }

  /** Before the outside servers are connected, which needs their secrets. */
  onModuleInit(): Promise<void> {
    return this.database.transaction(async (db) => {
      await db.$executeRaw`SELECT FROM host_restores FOR UPDATE`;
      const restores = await db.hostRestore.findMany({ orderBy: { restoredAt: 'asc' } });
      if (restores.length === 0) return;
      await db.hostRestore.deleteMany();
      // An outside server cannot tell a repeated call, and the yes may have been given after the backup.
      await db.action.updateMany({
        where: { status: 'waiting', fingerprint: null, expiresAt: { gt: this.clock.date() } },
        data: { status: 'unknown' },
      });
      for (const { backupAt, undone, sealingKeys, remounted } of restores) {
        if (sealingKeys)
          await this.secrets.adopt(
            db,
            sealingKeys.split(',').map((key) => Buffer.from(key, 'base64')),
          );
        await this.tellOfAccounts(db, backupAt, z.array(undoneSchema).nullable().parse(undone));
        if (remounted.length > 0) await this.tell(db, messages.remounted({ names: remounted.join(', ') }));
        await this.outbox.publish(db, hostRestored, [
          { entity: HOST, data: { backupAt: backupAt.toISOString() } },
        ]);
      }
      await this.tellOfSecrets(db);
    });
  }

  private async tellOfAccounts(db: Db, backupAt: Date, undone: Undone[] | null): Promise<void> {
    const steps = undone?.filter(({ erased }) => !erased).flatMap(stepsOf);
    const advice = !steps
      ? messages.unknownChanges({ holders: await this.holders(db) })
      : steps.length > 0
        ? messages.repeat({ steps: format.list(steps) })
        : messages.nothingToRepeat();
    await this.tell(db, messages.hostRestored({ time: inUtc(backupAt.toISOString()), advice }));
    await this.tellOfErasures(db, undone?.flatMap(({ id, erased }) => (erased ? id : [])) ?? []);
  }

  private async holders(db: Db): Promise<Message> {
    const accounts = await db.account.findMany({
      where: { blocked: false, grantedRoles: { isEmpty: false } },
      orderBy: { email: 'asc' },
    });
    return format.list(
      GRANTED_ROLES.flatMap((role) => {
        const emails = accounts.flatMap(({ email, grantedRoles }) =>
          grantedRoles.includes(role) ? email : [],
        );
        return emails.length > 0
          ? [messages.holders({ role: roleNames[role](), emails: emails.join(', ') })]
          : [];
      }),
    );
  }

  /** Each is named once, though every department remembers it. */
  private async tellOfErasures(db: Db, subjects: string[]): Promise<void> {
    const fresh = await db.$queryRaw<{ email: string }[]>`
      WITH fresh AS (
        INSERT INTO undone_erasures (account_id)
        SELECT id FROM accounts WHERE id = ANY(${subjects}::uuid[]) AND id NOT IN (SELECT account_id FROM erasures)
        ORDER BY id ON CONFLICT DO NOTHING RETURNING account_id AS id
      ) SELECT email FROM fresh JOIN accounts USING (id) ORDER BY email`;
    if (fresh.length > 0)
      await this.tell(db, messages.eraseAgain({ emails: fresh.map(({ email }) => email).join(', ') }));
  }

  private async tellOfSecrets(db: Db): Promise<void> {
    const names = await this.outsideServers.withoutSecret(db);
    if (names.length === 0) return;
    const text = messages.enterAgain({ names: names.join(', ') });
    await this.tell(db, text);
    this.log.warn(text('en'));
    tellOperator(text('en'));
  }

  private tell(db: Db, text: Message): Promise<void> {
    return this.notifications.deliver(db, toNotificationRequest({ roles: ['admin'], kind: 'account', text }));
  }
}

import {
  appRestored,
  CONFIDENTIAL,
  employeeChanged,
  peopleRemembered,
  personSchema,
} from '@atrium/contracts';
import { Inbox, Outbox } from '@atrium/events';
import { button, toNotificationRequest } from '@atrium/mcp-kit';
import { Log } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { withoutErased } from '../../identity/erased.js';
import { NotificationStore } from '../../notifications/notification-store.js';
import type { Db } from '../../platform/db.js';
import { LIST_LOST_CHANGES } from './list-lost-changes.tool.js';
import { allLostIn, isCovered, lostIn, type Span } from './lost-writes.js';
import { inUtc, messages } from './messages.js';

const REMEMBERED = { batch: 100, pauseMs: 100 };

/** What the host does when a department says that it was restored. */
@Injectable()
export class DepartmentRestores {
  constructor(
    inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly notifications: NotificationStore,
    private readonly log: Log,
  ) {
    inbox.onBatch(employeeChanged, async (db: Db, people) => {
      await db.$executeRaw`
        INSERT INTO announced_people (id, person)
        SELECT (person ->> 'id')::uuid, person
        FROM jsonb_array_elements(${JSON.stringify(await withoutErased(db, people))}::text::jsonb) AS person
        ON CONFLICT (id) DO UPDATE SET person = excluded.person`;
    });
    inbox.on(appRestored, async (db: Db, { app: server, roles, backupAt, restoredAt }) => {
      const span = { server, backupAt: new Date(backupAt), restoredAt: new Date(restoredAt) };
      await this.tellAuthors(db, span);
      await this.tellDepartment(db, span, roles);
      if (server === employeeChanged.source) await this.remindOfPeople(db);
    });
  }

  /** A receipt must not say "done" of a record that is gone. Whoever changed something, by any route, is told. */
  private async tellAuthors(db: Db, span: Span): Promise<void> {
    const { server, backupAt, restoredAt } = span;
    const people = await db.$queryRaw<{ ids: string[]; titles: string; confidential: boolean }[]>`
      WITH withdrawn AS (
        UPDATE actions SET status = 'unknown', receipt = NULL
        WHERE server = ${server} AND status = 'done' AND done_at BETWEEN ${backupAt} AND ${restoredAt}
        RETURNING account_id, title, confidential
      ), lost AS (
        SELECT * FROM withdrawn
        UNION SELECT account_id, title, confidential FROM (${allLostIn(span)}) AS noted
        WHERE title IS NOT NULL AND done_at IS NOT NULL
      ), own AS (
        SELECT account_id, confidential, string_agg(DISTINCT title, '; ') AS titles
        FROM lost JOIN accounts ON id = account_id GROUP BY account_id, confidential
      )
      SELECT array_agg(account_id::text) AS ids, titles, confidential FROM own GROUP BY titles, confidential`;
    const time = inUtc(backupAt.toISOString());
    for (const { ids, titles, confidential } of people) {
      const notice = toNotificationRequest({
        kind: confidential ? CONFIDENTIAL : 'account',
        text: messages.lost({ server, time, titles }),
      });
      await this.notifications.add(db, ids, notice);
    }
    this.log.warn('a department was restored', {
      server,
      backupAt: backupAt.toISOString(),
      told: people.flatMap(({ ids }) => ids).length,
    });
  }

  private async tellDepartment(db: Db, span: Span, roles: string[]): Promise<void> {
    const { server, backupAt, restoredAt } = span;
    // What an earlier restore lost is back, or is lost by this one too, if this backup is from before it.
    await db.departmentRestore.deleteMany({
      where: { server, restoredAt: { gt: backupAt, lte: restoredAt } },
    });
    await db.departmentRestore.create({ data: { ...span, roles } });
    const [{ count }] = await db.$queryRaw<
      [{ count: number }]
    >`SELECT count(*)::int FROM (${lostIn(span)}) AS lost`;
    const complete = String(await isCovered(db, span));
    const notice = toNotificationRequest({
      kind: 'account',
      text: messages.restored({ server, time: inUtc(backupAt.toISOString()), count, complete }),
      followUps: [button(messages.lostChanges(), LIST_LOST_CHANGES)],
    });
    await this.notifications.deliver(db, { ...notice, roles });
  }

  private async remindOfPeople(db: Db): Promise<void> {
    const { batch, pauseMs } = REMEMBERED;
    const people = (await db.announcedPerson.findMany()).map(({ person }) => personSchema.parse(person));
    const happenings = Array.from({ length: Math.max(1, Math.ceil(people.length / batch)) }, (_, index) => ({
      entity: String(index),
      data: { people: people.slice(index * batch, (index + 1) * batch), isFirst: index === 0 },
      delayMs: index * pauseMs,
    }));
    await this.outbox.publish(db, peopleRemembered, happenings);
  }
}

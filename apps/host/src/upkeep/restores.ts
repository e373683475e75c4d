import {
  appRestored,
  employeeChanged,
  peopleRemembered,
  personSchema,
  type Restore,
} from '@atrium/contracts';
import { Inbox, Outbox } from '@atrium/events';
import { toNotificationRequest } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { addNotifications } from '../notifications/add-notifications.js';
import { withoutErased } from '../personal-data/erased.js';

const REMEMBERED = { batch: 100, pauseMs: 100 };

const messages = defineMessages({
  lost: {
    en: '{server} was restored from a backup, so what you did there after {time} is probably lost: {titles}. Please check, and do it again.',
    zh: '{server} 已从备份恢复，你在 {time} 之后于该系统进行的操作很可能已丢失：{titles}。请核实后重新操作。',
    pl: 'Serwer {server} przywrócono z kopii zapasowej, więc Twoje operacje po {time} prawdopodobnie przepadły: {titles}. Sprawdź to i wykonaj je ponownie.',
  },
});

/** What the host does when a department says that it was restored. */
@Injectable()
export class Restores {
  constructor(
    inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    inbox.onBatch(employeeChanged, async (db: Db, people) => {
      await db.$executeRaw`
        INSERT INTO announced_people (id, person)
        SELECT (person ->> 'id')::uuid, person
        FROM jsonb_array_elements(${JSON.stringify(await withoutErased(db, people))}::text::jsonb) AS person
        ON CONFLICT (id) DO UPDATE SET person = excluded.person`;
    });
    inbox.on(appRestored, async (db: Db, restore) => {
      await this.withdrawReceipts(db, restore);
      if (restore.app === employeeChanged.source) await this.remindOfPeople(db);
    });
  }

  /** A receipt must not say "done" of a record that is gone. */
  private async withdrawReceipts(db: Db, { app: server, backupAt, restoredAt }: Restore): Promise<void> {
    const people = await db.$queryRaw<{ ids: string[]; titles: string }[]>`
      WITH lost AS (
        UPDATE actions SET status = 'unknown', receipt = NULL
        WHERE server = ${server} AND status = 'done' AND done_at BETWEEN ${new Date(backupAt)} AND ${new Date(restoredAt)}
        RETURNING account_id, title
      ), own AS (SELECT account_id, string_agg(DISTINCT title, '; ') AS titles FROM lost GROUP BY account_id)
      SELECT array_agg(account_id::text) AS ids, titles FROM own GROUP BY titles`;
    const time = `${backupAt.slice(0, 16).replace('T', ' ')} UTC`;
    for (const { ids, titles } of people) {
      const notice = toNotificationRequest({
        kind: 'account',
        text: messages.lost({ server, time, titles }),
      });
      await addNotifications(db, ids, notice, this.clock.date());
    }
    this.log.warn('a department was restored', {
      server,
      backupAt,
      told: people.flatMap(({ ids }) => ids).length,
    });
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

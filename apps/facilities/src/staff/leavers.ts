import { employeeChanged, type Person } from '@atrium/contracts';
import { Directory, hasLeft } from '@atrium/directory';
import { Inbox } from '@atrium/events';
import { Jobs } from '@atrium/jobs';
import { Clock, type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Bookings } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, Notices } from '../bookings/notices.js';
import type { Db } from '../db.js';
import { lockSchedule } from '../locks.js';

/** Rooms are released once the last day is over and not when it is set, because HR may still correct it. */
@Injectable()
export class Leavers {
  constructor(
    jobs: Jobs,
    inbox: Inbox,
    clock: Clock,
    directory: Directory,
    private readonly bookings: Bookings,
    private readonly notices: Notices,
  ) {
    jobs.whenDue('release-leavers', async (db: Db, now) =>
      this.release(db, await directory.leavers(db), now),
    );
    inbox.onBatch(employeeChanged, (db: Db, people) => this.release(db, people, clock.now()));
  }

  private async release(db: Db, people: Person[], now: Temporal.Instant): Promise<void> {
    const gone = people.filter((person) => hasLeft(person, now)).map(({ id }) => id);
    if (gone.length === 0) return;
    const at = toTimeColumn(now);
    await lockSchedule(db);
    await db.$executeRaw`
      INSERT INTO departures (employee_id, at, booking_ids, feed_secret)
      SELECT leaver, ${at}::timestamptz, coalesce(invited, '{}'), secret FROM unnest(${gone}::uuid[]) AS leaver
      LEFT JOIN calendar_feeds ON employee_id = leaver
      LEFT JOIN (
        SELECT attendee, array_agg(id) AS invited FROM bookings, unnest(attendee_ids) AS attendee
        WHERE attendee_ids && ${gone}::uuid[]
          AND id IN (SELECT booking_id FROM occurrences WHERE ends_at > ${at} AND released_at IS NULL)
        GROUP BY attendee) AS invitations ON attendee = leaver
      WHERE invited IS NOT NULL OR secret IS NOT NULL
      ON CONFLICT DO NOTHING`;
    await db.$executeRaw`DELETE FROM calendar_feeds WHERE employee_id = ANY(${gone}::uuid[])`;
    await db.$executeRaw`
      UPDATE bookings SET attendee_ids = ARRAY(SELECT each FROM unnest(attendee_ids) AS each WHERE each <> ALL(${gone}::uuid[]))
      WHERE attendee_ids && ${gone}::uuid[]
        AND id IN (SELECT booking_id FROM occurrences WHERE ends_at > ${at} AND released_at IS NULL)`;

    const meetings = await this.bookings.held(db, {
      booking: { organizerId: { in: gone } },
      endsAt: { gt: at },
    });
    await this.bookings.release(db, meetings, at, null);
    const notices = byBooking(meetings).map((about) => ({
      about,
      to: about[0].booking.attendeeIds,
      text: noticeMessages.organizerLeft,
    }));
    await this.notices.send(db, null, notices);
  }
}

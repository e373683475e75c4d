import { employeeChanged, type Person } from '@atrium/contracts';
import { hasLeft } from '@atrium/directory';
import { Inbox } from '@atrium/events';
import { Clock, Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { WITH_DETAILS } from '../bookings/booking.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { type Notice, Notices } from '../bookings/notices.js';
import { Restorations } from '../bookings/restorations.js';
import type { Db } from '../db.js';
import { lockSchedule } from '../locks.js';

/** What was lost before their present employment began was lost by really leaving. */
const employedSince = ({ firstDay, office }: Person): Date =>
  toTimeColumn(Temporal.PlainDate.from(firstDay).toZonedDateTime(office.timeZone));

/** Gives back what `Leavers` took, when HR corrects a last day that had passed. */
@Injectable()
export class Returners {
  constructor(
    inbox: Inbox,
    clock: Clock,
    private readonly notices: Notices,
    private readonly restorations: Restorations,
  ) {
    inbox.onBatch(employeeChanged, async (db: Db, people) => {
      const now = clock.now();
      const staff = new Map(
        people.filter((person) => !hasLeft(person, now)).map((person) => [person.id, person]),
      );
      await this.restoreBookings(db, staff, now.toZonedDateTimeISO('UTC'));
      await restoreTheRest(db, staff);
    });
  }

  private async restoreBookings(
    db: Db,
    staff: Map<string, Person>,
    now: Temporal.ZonedDateTime,
  ): Promise<void> {
    const released = await db.occurrence.findMany({
      where: {
        booking: { organizerId: { in: [...staff.keys()] } },
        releasedAt: { not: null },
        releasedBy: null,
        // The demo's skipped dates were never held.
        revision: { gt: 0 },
        endsAt: { gt: toTimeColumn(now) },
      },
      include: WITH_DETAILS,
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    });
    const meetings = released.filter(({ booking, releasedAt }) => {
      const organizer = staff.get(booking.organizerId);
      return organizer && releasedAt && releasedAt >= employedSince(organizer);
    });
    if (meetings.length === 0) return;

    await lockSchedule(db);
    const { lost } = await this.restorations.restore({ db, now }, null, {
      id: { in: meetings.map(({ id }) => id) },
    });
    // One that is lost counts as cancelled by its organiser, who is told once.
    for (const { meeting } of lost)
      await db.occurrence.update({
        where: { id: meeting.id },
        data: { releasedBy: meeting.booking.organizerId },
      });
    const notices = lost.map(({ meeting }): Notice => ({
      about: [meeting],
      to: [meeting.booking.organizerId],
      text: noticeMessages.notRestored,
    }));
    await this.notices.send(db, null, notices);
  }
}

async function restoreTheRest(db: Db, staff: Map<string, Person>): Promise<void> {
  const where = { employeeId: { in: [...staff.keys()] } };
  const departures = await db.departure.findMany({ where });
  for (const { employeeId, at, bookingIds, feedSecret: secret } of departures) {
    const person = staff.get(employeeId);
    if (!person || at < employedSince(person)) continue;
    await db.booking.updateMany({
      where: { id: { in: bookingIds }, NOT: { attendeeIds: { has: employeeId } } },
      data: { attendeeIds: { push: employeeId } },
    });
    if (secret) await db.calendarFeed.createMany({ data: { employeeId, secret }, skipDuplicates: true });
  }
  if (departures.length > 0) await db.departure.deleteMany({ where });
}

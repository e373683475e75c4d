import { leaveDecided } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { Inbox } from '@atrium/events';
import { button, Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Bookings } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { bookedWhileAway, type DaysAway } from '../changes/days-away.js';
import { messages } from '../changes/messages.js';
import type { Db } from '../db.js';

/** Approved leave only offers to release the person's rooms: their meetings may go ahead without them. */
@Injectable()
export class LeaveOffers {
  constructor(
    inbox: Inbox,
    private readonly bookings: Bookings,
    private readonly directory: Directory,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {
    inbox.on(leaveDecided, async (db: Db, leave) => {
      if (leave.status === 'approved') await this.offer(db, leave.employeeId, leave);
    });
  }

  private async offer(db: Db, employeeId: string, { from, to, half }: DaysAway): Promise<void> {
    const person = await this.directory.get(db, employeeId);
    if (!person) return;
    const now = this.clock.now().toZonedDateTimeISO(person.office.timeZone);
    const days = { from, to, half };
    const { length: count } = await bookedWhileAway(this.bookings, { db, now, employeeId }, days);
    if (count === 0) return;
    await this.notifier.send(db, {
      employeeIds: [employeeId],
      kind: 'booking',
      text: noticeMessages.leaveApproved({ count, days: format.dates(from, to) }),
      followUps: [button(messages.release(), 'facilities_release_bookings', days)],
    });
  }
}

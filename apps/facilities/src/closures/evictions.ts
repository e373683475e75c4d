import { button, type FollowUpDraft, type Text } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Meeting, Released } from '../bookings/booking.js';
import { Bookings, type Filter } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, type Notice, Notices } from '../bookings/notices.js';
import type { Context } from '../db.js';
import { isoPeriodOf } from '../rooms/period.js';

const DATES_OFFERED = 3;

export function rebooking(meeting: Meeting): FollowUpDraft {
  const { booking, room } = meeting;
  const { start, end } = isoPeriodOf(meeting, room.office.timeZone);
  return button(noticeMessages.bookAnotherOn({ date: format.date(start) }), 'facilities_book_room', {
    start,
    end,
    office: room.officeCode,
    people: booking.people,
    title: booking.title,
    private: booking.private,
    attendees: booking.attendeeIds,
    replaces: meeting.id,
  });
}

/** Takes a room away from the bookings that hold it, and tells their people why. */
@Injectable()
export class Evictions {
  constructor(
    private readonly bookings: Bookings,
    private readonly notices: Notices,
  ) {}

  async evict(context: Context, filter: Filter, reason: Text): Promise<Released> {
    const { db, caller } = context;
    const now = toTimeColumn(context.now);
    const meetings = await this.bookings.held(db, { AND: [filter, { endsAt: { gt: now } }] });
    await this.bookings.release(db, meetings, now, caller.subject, true);

    const text: Notice['text'] = (values) => noticeMessages.roomClosed({ ...values, reason });
    const notices = byBooking(meetings).flatMap((about): Notice[] => [
      {
        about,
        text,
        to: [about[0].booking.organizerId],
        followUps: about.slice(0, DATES_OFFERED).map(rebooking),
      },
      { about, text, to: about[0].booking.attendeeIds },
    ]);
    await this.notices.send(db, caller.employeeId, notices);
    return this.bookings.showReleased(context, meetings);
  }
}

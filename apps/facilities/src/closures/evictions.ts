import { Directory } from '@atrium/directory';
import { button, type FollowUpDraft, type Text } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Meeting, Released } from '../bookings/booking.js';
import { Bookings, type Filter } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, type Notice, Notices } from '../bookings/notices.js';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { LOST_ROOMS, rebookButton, rebookingArguments } from './rebook-buttons.js';

/** Beyond these, a button leads to the list of them all. */
const DATES_OFFERED = 6;

/** Takes a room away from the bookings that hold it, and tells their people why. */
@Injectable()
export class Evictions {
  constructor(
    private readonly bookings: Bookings,
    private readonly notices: Notices,
    private readonly directory: Directory,
  ) {}

  async evict(context: Context, filter: Filter, reason: Text): Promise<Released> {
    const { db, caller } = context;
    const now = toTimeColumn(context.now);
    const meetings = await this.bookings.held(db, { AND: [filter, { endsAt: { gt: now } }] });
    await this.bookings.release(db, meetings, now, caller.subject, true);

    const argumentsOf = await rebookingArguments(context, this.directory, meetings);
    const buttons = (dates: Meeting[]): FollowUpDraft[] => [
      ...dates.slice(0, DATES_OFFERED).map((meeting) => rebookButton(meeting, argumentsOf(meeting))),
      ...(dates.length > DATES_OFFERED
        ? [button(messages.allDates({ count: dates.length }), LOST_ROOMS)]
        : []),
    ];
    const text: Notice['text'] = (values) => noticeMessages.roomClosed({ ...values, reason });
    const notices = byBooking(meetings).flatMap((about): Notice[] => [
      {
        about,
        text,
        to: [about[0].booking.organizerId],
        followUps: buttons(about),
      },
      { about, text, to: about[0].booking.attendeeIds },
    ]);
    await this.notices.send(db, caller.employeeId, notices);
    return this.bookings.showReleased(context, meetings);
  }
}

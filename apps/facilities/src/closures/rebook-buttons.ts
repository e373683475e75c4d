import type { Arguments } from '@atrium/contracts';
import { type Directory, hasLeft } from '@atrium/directory';
import { button, type FollowUpDraft } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { Meeting } from '../bookings/booking.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import type { Context } from '../db.js';
import { isoPeriodOf } from '../rooms/period.js';

export const LOST_ROOMS = 'facilities_list_lost_rooms';

/** For booking any of these meetings again. A form shows its attendees, so they are emails and not ids. */
export async function rebookingArguments(
  { db, now }: Context,
  directory: Directory,
  meetings: Meeting[],
): Promise<(meeting: Meeting) => Arguments> {
  const people = await directory.getMany(db, [
    ...new Set(meetings.flatMap(({ booking }) => booking.attendeeIds)),
  ]);
  const emails = new Map(
    people.filter((person) => !hasLeft(person, now.toInstant())).map(({ id, email }) => [id, email]),
  );
  return (meeting) => {
    const { booking, room } = meeting;
    return {
      ...isoPeriodOf(meeting, room.office.timeZone),
      office: room.officeCode,
      people: booking.people,
      title: booking.title,
      private: booking.private,
      attendees: booking.attendeeIds.flatMap((id) => emails.get(id) ?? []),
      replaces: meeting.id,
    };
  };
}

export function rebookButton(meeting: Meeting, given: Arguments): FollowUpDraft {
  const { start } = isoPeriodOf(meeting, meeting.room.office.timeZone);
  return button(noticeMessages.bookAnotherOn({ date: format.date(start) }), 'facilities_book_room', given);
}

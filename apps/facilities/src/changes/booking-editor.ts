import { Directory, theOneMeant } from '@atrium/directory';
import { button } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { Bookings } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { refuse as bookingRefusals } from '../bookings/refusals.js';
import type { Context, Db } from '../db.js';
import type { Booking } from '../generated/prisma/client.js';
import { refuse } from './refusals.js';

const MOST_ATTENDEES = 200;

interface Edit {
  id: string;
  title?: string;
  invite?: string[];
  uninvite?: string[];
  visibility?: 'private' | 'public';
}

/** Changes what all the dates of a booking share. */
@Injectable()
export class BookingEditor {
  constructor(
    private readonly bookings: Bookings,
    private readonly directory: Directory,
  ) {}

  /** Undefined if nothing would change. */
  async edit(
    context: Context,
    booking: Booking,
    edit: Edit,
  ): Promise<{ invited: string[]; uninvited: string[] } | undefined> {
    const { id, title, invite, uninvite, visibility } = edit;
    if (!title && !invite?.length && !uninvite?.length && !visibility) return undefined;
    // The facilities team may move anyone's booking, but must not open up a private one.
    if (booking.organizerId !== context.caller.employeeId) throw bookingRefusals.notOrganizer();
    if (booking.seriesZone && id.toLowerCase() !== booking.id) {
      const forSeries = { id: booking.id, title, invite, uninvite, visibility };
      const alternatives = [button(bookingMessages.changeSeries(), 'facilities_move_booking', forSeries)];
      throw refuse.sharedBySeries({}, { alternatives });
    }

    const known = [booking.organizerId, ...booking.attendeeIds];
    const invited = (await this.bookings.colleagues(context, invite)).filter((each) => !known.includes(each));
    const uninvited = await this.attendeesCalled(context.db, booking, uninvite);
    const attendeeIds = [...booking.attendeeIds.filter((each) => !uninvited.includes(each)), ...invited];
    if (attendeeIds.length > MOST_ATTENDEES) throw refuse.tooManyAttendees({ most: MOST_ATTENDEES });
    const data = {
      title: title ?? booking.title,
      private: visibility ? visibility === 'private' : booking.private,
    };
    const isSame = data.title === booking.title && data.private === booking.private;
    if (isSame && invited.length + uninvited.length === 0) return undefined;

    await context.db.booking.update({ where: { id: booking.id }, data: { ...data, attendeeIds } });
    await context.db.occurrence.updateMany({
      where: { bookingId: booking.id },
      data: { revision: { increment: 1 } },
    });
    return { invited, uninvited };
  }

  /** A first name is enough if only one attendee has it. */
  private async attendeesCalled(db: Db, { attendeeIds }: Booking, names: string[] = []): Promise<string[]> {
    const ids = new Set<string>();
    for (const name of names) {
      const matches = (await this.directory.matching(db, name)).filter(({ id }) => attendeeIds.includes(id));
      const attendee = theOneMeant(name, matches);
      if (!attendee) throw refuse.notAnAttendee({ name });
      ids.add(attendee.id);
    }
    return [...ids];
  }
}

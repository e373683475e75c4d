import { defineTool, field, type InputOf, note, Refusal } from '@atrium/mcp-kit';
import { z } from 'zod';
import { bookingActions, bookingBlocks, calendarFile, roomAndTime } from '../bookings/booking-card.js';
import { changedBookingSchema } from '../bookings/booking.js';
import { among, Bookings } from '../bookings/bookings.js';
import { bookingField } from '../bookings/fields.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { type Notice, Notices } from '../bookings/notices.js';
import { lockDates } from '../locks.js';
import { roomField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asResult, periodOf, periodSchema, when } from '../rooms/period.js';
import { allRooms, roomsCalled } from '../rooms/room.js';
import { messages as seriesMessages } from '../series/messages.js';
import { Details } from './details.js';
import { messages } from './messages.js';
import { moveBookingExamples } from './move-booking.examples.js';
import { Rescheduling } from './rescheduling.js';

export const moveBooking = defineTool({
  name: 'facilities_move_booking',
  title: messages.moveBooking(),
  description:
    "Moves, extends or shortens one of the caller's room bookings, or changes its room, title or attendees. Give only what changes. With a seriesId, start and end are the new times of the next date, and later dates follow. If refused, the booking stays as it was.",
  permission: 'signed-in',
  effect: 'change',
  ...moveBookingExamples,
  input: z.object({
    id: bookingField,
    start: field
      .dateTime(roomMessages.start(), "The new start, YYYY-MM-DDTHH:mm in the caller's zone", {
        direction: 'future',
      })
      .optional(),
    end: field
      .dateTime(roomMessages.end(), 'The new end; by default it keeps its length', {
        direction: 'future',
        endOf: 'start',
      })
      .optional(),
    extendBy: field
      .quantity(messages.extendBy(), 'Minutes to add, such as 30, instead of an end', {
        units: ['minutes', 'mins', 'min', '分钟', 'minut', 'minuty'],
      })
      .optional(),
    room: roomField('The new room; by default the same'),
    title: field.text(bookingMessages.title(), 'The new title').optional(),
    invite: field.people(messages.invite(), 'Colleagues to add').optional(),
    uninvite: field.people(messages.uninvite(), 'Attendees to remove').optional(),
    visibility: field
      .custom('choice', z.enum(['private', 'public']))(
        messages.visibility(),
        'Whether others see its title',
        {
          choices: [
            { value: 'private', label: bookingMessages.private() },
            { value: 'public', label: messages.public() },
          ],
        },
      )
      .optional(),
  }),
  output: changedBookingSchema.extend({
    /** Where and when its first date was, if that changed. */
    before: periodSchema.extend({ room: z.string() }).nullable(),
    /** Dates of the series that were moved on their own earlier, and stay. */
    detached: z.number(),
  }),
  inject: { bookings: Bookings, rescheduling: Rescheduling, details: Details, notices: Notices },
  async run(input, context, { bookings, rescheduling, details, notices }) {
    const { db, caller } = context;
    // New details reach every date of the booking. Offices may share the new room's name.
    await lockDates(context, { booking: { occurrences: { some: among([input.id]) } } }, async () =>
      input.room ? roomsCalled(await allRooms(db), input.room).map(({ id }) => id) : [],
    );
    const before = await bookings.changeable(context, input.id);
    const edited = await details.edit(context, before[0].booking, input);
    const moved = await rescheduling.move(context, before, input);
    if (!edited && !moved) throw nothingToChange(input);

    const upcoming = await bookings.changeable(context, input.id);
    const [first = upcoming[0], ...later] = upcoming.filter(
      ({ id }) => moved?.some((each) => each.id === id) ?? true,
    );
    const { invited = [], uninvited = [] } = edited ?? {};
    const { organizerId, attendeeIds } = first.booking;
    const stayed = [organizerId, ...attendeeIds.filter((id) => !invited.includes(id))];
    const drafts: Notice[] = [
      { about: [first, ...later], to: moved ? stayed : [], text: noticeMessages.moved },
      { about: upcoming, to: invited, text: noticeMessages.invited },
      { about: before, to: uninvited, text: noticeMessages.uninvited },
    ];
    await notices.send(db, caller.employeeId, drafts);
    const { title, private: wasPrivate } = before[0].booking;
    // No call takes a title away.
    if (title !== null || !input.title) {
      context.undoWith(moveBooking.name, {
        id: input.id,
        ...(moved && { room: moved[0].room.id, ...asResult(periodOf(moved[0], caller.timeZone)) }),
        title: input.title && title,
        visibility: input.visibility && (wasPrivate ? 'private' : 'public'),
        invite: uninvited.length > 0 ? uninvited : undefined,
        uninvite: invited.length > 0 ? invited : undefined,
      });
    }
    return {
      ...(await bookings.showChanged(context, input.id, [first, ...later])),
      before: moved ? { room: moved[0].room.name, ...asResult(periodOf(moved[0], caller.timeZone)) } : null,
      detached: moved ? before.filter((meeting) => meeting.detached && !moved.includes(meeting)).length : 0,
    };
  },
  present(booking, { preview }) {
    const { before, detached } = booking;
    const [proposal, receipt] = before
      ? [messages.proposeMove, messages.moved]
      : [messages.proposeEdit, messages.edited];
    const blocks = bookingBlocks(
      booking,
      before ? roomMessages.roomAt({ room: before.room, when: when(before) }) : undefined,
    );
    if (detached > 0) blocks.push(note(seriesMessages.detachedStay({ count: detached })));
    return {
      text: (preview ? proposal : receipt)(roomAndTime(booking)),
      card: {
        title: preview ? messages.moveBooking() : messages.movedTitle(),
        blocks: [...blocks, ...calendarFile(booking, preview)],
        followUps: bookingActions(booking),
      },
    };
  },
});

type Input = InputOf<typeof moveBooking>;

function nothingToChange(input: Input): Refusal {
  const nextStep = messages.giveChange();
  // A bare id comes from a "Change" button, and the missing argument opens the form.
  return Object.keys(input).length === 1
    ? new Refusal({
        code: 'missing_arguments',
        status: 400,
        reason: messages.whatToChange(),
        nextStep,
        missing: ['start'],
      })
    : new Refusal({ code: 'nothing_to_change', reason: messages.alreadySo(), nextStep });
}

import { Directory } from '@atrium/directory';
import { Refusal, type RefusalDraft } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { Availability, type Offer, offerToBook } from '../rooms/availability.js';
import { equipmentLabels } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asResult, type Period, when } from '../rooms/period.js';
import { type Needs, type Room, suits } from '../rooms/room.js';
import type { RoomRequest, Shortlist } from '../rooms/room-search.js';
import { seenBy, WITH_DETAILS } from './booking.js';
import { messages } from './messages.js';

const OTHER_ROOMS_OFFERED = 2;

/** Says why a request got no room, and what could be booked instead. */
@Injectable()
export class Clashes {
  constructor(private readonly directory: Directory) {}

  async explain(
    context: Context,
    request: RoomRequest,
    shortlist: Shortlist,
    period: Period,
  ): Promise<Refusal> {
    const { named, needs, office, suitable } = shortlist;
    const availability = await Availability.around(context, suitable, period);
    const refusal = (draft: Omit<RefusalDraft, 'nextStep'>, offers: Offer[]): Refusal => {
      // Another office may have a room of the same name.
      const alternatives = offers.map((offer) => offerToBook(offer, { ...request, office: office.code }));
      return new Refusal({ ...draft, nextStep: messages.pickAnother(), alternatives });
    };

    if (!named) {
      const reason = roomMessages.noneFree({ office: office.name, when: when(asResult(period)) });
      return refusal({ code: 'no_room_free', status: 409, reason }, availability.otherTimes(suitable));
    }
    // With no head count, the room that was asked for is the only hint of how many are coming.
    const isSmaller = (room: Room): number => Number(room.seats < (needs.people ?? named.seats));
    const otherRooms = suitable
      .filter((room) => room !== named && availability.isFree(room))
      .toSorted((a, b) => isSmaller(a) - isSmaller(b))
      .slice(0, OTHER_ROOMS_OFFERED)
      .map((room) => ({ room, period }));
    if (!suits(named, needs)) return refusal(shortcoming(named, needs), otherRooms);

    const reason = messages.taken({ room: named.name, times: await this.busyTimes(context, named, period) });
    const offers = [...otherRooms, ...availability.otherTimes([named])];
    return refusal({ code: 'room_taken', status: 409, reason }, offers);
  }

  private async busyTimes({ db, caller }: Context, room: Room, period: Period): Promise<Message> {
    const clashes = await db.occurrence.findMany({
      where: {
        roomId: room.id,
        releasedAt: null,
        endsAt: { gt: toTimeColumn(period.start) },
        startsAt: { lt: toTimeColumn(period.end) },
      },
      include: WITH_DETAILS,
      orderBy: { startsAt: 'asc' },
    });
    // What was in the way may have been cancelled a moment ago.
    if (clashes.length === 0) return when(asResult(period));

    const names = await this.directory.names(
      db,
      clashes.map(({ booking }) => booking.organizerId),
    );
    return format.list(
      clashes.map((clash) => {
        const { title, organizer, ...times } = seenBy(caller, clash, names);
        if (!title && !organizer) return when(times);
        const details: Message = (locale) =>
          [title && messages.quoted({ title })(locale), organizer].filter(Boolean).join(', ');
        return messages.takenBy({ when: when(times), details });
      }),
    );
  }
}

function shortcoming(room: Room, { people = 1, equipment }: Needs): { code: string; reason: Message } {
  if (people > room.seats) {
    return {
      code: 'room_too_small',
      reason: messages.tooSmall({ room: room.name, seats: room.seats, people }),
    };
  }
  const lacking = equipmentLabels(equipment.filter((item) => !room.equipment.includes(item)));
  return {
    code: 'room_not_equipped',
    reason: messages.notEquipped({ room: room.name, equipment: format.list(lacking) }),
  };
}

import { Directory, hasLeft } from '@atrium/directory';
import { defineMessages, format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { Availability, type Moment } from '../rooms/availability.js';
import { asResult, periodOf, when } from '../rooms/period.js';
import { weigh } from '../series/weigh.js';
import type { Meeting } from './booking.js';
import { Bookings, type Filter } from './bookings.js';
import { noticeMessages } from './notice-messages.js';
import { byBooking, Notices } from './notices.js';
import { originOf, withRoomAgain } from './rebooking.js';

const NAMED = 20;

const messages = defineMessages({
  lost: {
    en: '{count, plural, one {# booking does} other {# bookings do}} not come back: {bookings}.',
    zh: '有 {count} 个预订不会恢复：{bookings}。',
    pl: 'Rezerwacje, które nie wracają ({count}): {bookings}.',
  },
  booking: {
    en: '{room}, {when}{name, select, none {} other {, {name}}} ({why, select, rebooked {has another room} left {its organiser has left} other {the room is not free}})',
    zh: '{room}，{when}{name, select, none {} other {，{name}}}（{why, select, rebooked {已另订会议室} left {组织者已离职} other {会议室已不可用}}）',
    pl: '{room}, {when}{name, select, none {} other {, {name}}} ({why, select, rebooked {ma inną salę} left {organizator już tu nie pracuje} other {sala nie jest wolna}})',
  },
  more: { en: '{count} more', zh: '另外 {count} 个', pl: 'jeszcze {count}' },
  restored: {
    en: '{count, plural, one {# cancelled booking comes back, and its people are told} other {# cancelled bookings come back, and their people are told}}.',
    zh: '{count} 个已取消的预订随之恢复，并通知相关人员。',
    pl: 'Anulowane rezerwacje, które wracają: {count}. Ich uczestnicy dostają powiadomienie.',
  },
});

interface Lost {
  meeting: Meeting;
  why: 'rebooked' | 'left' | 'taken';
}

export interface Restoration {
  restored: Meeting[];
  lost: Lost[];
}

/** Gives released dates their room back, as far as it is still free. Call it with those dates or the schedule locked. */
@Injectable()
export class Restorations {
  constructor(
    private readonly bookings: Bookings,
    private readonly directory: Directory,
    private readonly notices: Notices,
  ) {}

  async restore(moment: Moment, actorId: string | null, filter: Filter): Promise<Restoration> {
    const { db, now } = moment;
    const meetings = await this.bookings.released(db, {
      AND: [filter, { endsAt: { gt: toTimeColumn(now) } }],
    });
    const organizers = await this.directory.getMany(db, [
      ...new Set(meetings.map(({ booking }) => booking.organizerId)),
    ]);
    const left = new Set(organizers.filter((person) => hasLeft(person, now.toInstant())).map(({ id }) => id));

    const result = await sortOut(moment, meetings, left);
    await db.$executeRaw`
      UPDATE occurrences SET released_at = NULL, released_by = NULL, evicted = false, revision = revision + 1
      WHERE id = ANY(${result.restored.map(({ id }) => id)}::uuid[])`;
    const bookings = byBooking(result.restored);
    for (const [{ booking, room }] of bookings) {
      // A series that was cut down to one date had become a single booking.
      if (booking.seriesZone || (await this.bookings.held(db, { bookingId: booking.id })).length < 2)
        continue;
      const seriesZone = organizers.find(({ id }) => id === booking.organizerId)?.office.timeZone;
      await db.booking.update({
        where: { id: booking.id },
        data: { seriesZone: seriesZone ?? room.office.timeZone },
      });
    }
    await this.notices.send(
      db,
      actorId,
      bookings.map((about) => ({ about, text: noticeMessages.restored })),
    );
    return result;
  }

  /** The same for a call, whose preview and receipt name those that do not come back. */
  async restoreFor(context: Context, filter: Filter): Promise<Restoration> {
    const result = await this.restore(context, context.caller.employeeId, filter);
    const { restored, lost } = result;
    weigh(context, [...restored, ...lost]);
    if (lost.length === 0) return result;
    const named = lost.slice(0, NAMED);
    const shown = await this.bookings.show(
      context,
      named.map(({ meeting }) => meeting),
    );
    const listed = named.map(({ meeting, why }, index) =>
      messages.booking({
        room: meeting.room.name,
        when: when(asResult(periodOf(meeting, context.caller.timeZone))),
        name: shown[index]?.organizer ?? 'none',
        why,
      }),
    );
    if (lost.length > NAMED) listed.push(messages.more({ count: lost.length - NAMED }));
    context.warn(messages.lost({ count: lost.length, bookings: format.list(listed) }));
    return result;
  }

  /** For rooms that were removed and are there again. */
  async refill(context: Context, roomIds: string[]): Promise<void> {
    const { restored } = await this.restoreFor(context, { evicted: true, roomId: { in: roomIds } });
    if (restored.length > 0) context.warn(messages.restored({ count: restored.length }));
  }
}

/** The ids of those whose room could be booked for them now. */
async function freeAmong(moment: Moment, meetings: Meeting[]): Promise<Set<string>> {
  const free = new Set<string>();
  for (const dates of Map.groupBy(meetings, ({ roomId }) => roomId).values()) {
    const room = dates[0]?.room;
    if (!room || room.removedAt) continue;
    const wanted = dates.map((date) => ({ id: date.id, period: periodOf(date, room.office.timeZone) }));
    const availability = await Availability.during(
      moment,
      [room],
      wanted.map(({ period }) => period),
    );
    for (const { id, period } of wanted) if (!availability.obstacle(room, period)) free.add(id);
  }
  return free;
}

/** `meetings` are earliest first. Of two that had the same room and time, or stand for one meeting, the first comes back. */
async function sortOut(moment: Moment, meetings: Meeting[], left: Set<string>): Promise<Restoration> {
  const housed = await withRoomAgain(moment.db, meetings);
  const free = await freeAmong(moment, meetings);
  const heldUntil = new Map<string, Date>();
  const obstacleTo = (meeting: Meeting): Lost['why'] | undefined => {
    const { id, roomId, startsAt, booking } = meeting;
    if (left.has(booking.organizerId)) return 'left';
    if (housed.has(originOf(meeting))) return 'rebooked';
    return free.has(id) && (heldUntil.get(roomId) ?? startsAt) <= startsAt ? undefined : 'taken';
  };

  const result: Restoration = { restored: [], lost: [] };
  for (const meeting of meetings) {
    const why = obstacleTo(meeting);
    if (why) {
      result.lost.push({ meeting, why });
      continue;
    }
    result.restored.push(meeting);
    housed.add(originOf(meeting));
    heldUntil.set(meeting.roomId, meeting.endsAt);
  }
  return result;
}

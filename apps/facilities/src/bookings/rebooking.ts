import { isUuid } from '@atrium/database';
import { Refusal } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import type { Context, Db } from '../db.js';
import { asResult, periodOf, when } from '../rooms/period.js';
import { type Meeting, WITH_DETAILS } from './booking.js';
import { notFound } from './bookings.js';

const messages = defineMessages({
  hasRoom: {
    en: 'This meeting already has a room: {room}, {when}.',
    zh: '这场会议已经有会议室了：{room}，{when}。',
    pl: 'To spotkanie ma już salę: {room}, {when}.',
  },
  moveIt: {
    en: 'To have another room, move that booking.',
    zh: '如需换会议室，请修改该预订。',
    pl: 'Aby zmienić salę, przenieś tę rezerwację.',
  },
});

/** A meeting that loses one room after another is known by the date that it had first. */
const originOf = ({ id, replacesId }: Meeting): string => replacesId ?? id;

/** The date that holds a room for a meeting: itself, or one booked in its place. */
function successorOf(db: Db, meeting: Meeting): Promise<Meeting | null> {
  const origin = originOf(meeting);
  return db.occurrence.findFirst({
    where: { releasedAt: null, OR: [{ id: origin }, { replacesId: origin }] },
    include: WITH_DETAILS,
  });
}

export async function hasRoomAgain(db: Db, meeting: Meeting): Promise<boolean> {
  return (await successorOf(db, meeting)) !== null;
}

/** What a booking in the place of one of the caller's dates must point to. It refuses a second one. */
export async function replacedBy({ db, caller, employeeId }: Context, id: string): Promise<string> {
  const where = { id, booking: { organizerId: employeeId } };
  const meeting = isUuid(id) && (await db.occurrence.findFirst({ where, include: WITH_DETAILS }));
  if (!meeting) throw notFound();
  const held = await successorOf(db, meeting);
  if (!held) return originOf(meeting);
  throw new Refusal({
    code: 'already_rebooked',
    status: 409,
    reason: messages.hasRoom({ room: held.room.name, when: when(asResult(periodOf(held, caller.timeZone))) }),
    nextStep: messages.moveIt(),
  });
}

/** A new date at the very time of a meeting that lost its room is taken to replace it. Of several, it replaces one. */
export async function noteReplacements(db: Db, booked: Meeting[]): Promise<void> {
  if (!booked[0]) return;
  const { organizerId, title } = booked[0].booking;
  const lost = await db.occurrence.findMany({
    where: {
      evicted: true,
      booking: { organizerId },
      startsAt: { in: booked.map(({ startsAt }) => startsAt) },
    },
    include: WITH_DETAILS,
    orderBy: { id: 'asc' },
  });
  const isNamesake = ({ booking }: Meeting): number => Number(booking.title === title);
  const open = booked.filter(({ replacesId }) => !replacesId);
  for (const meeting of lost.toSorted((a, b) => isNamesake(b) - isNamesake(a))) {
    const match = open.find(
      ({ startsAt, endsAt }) =>
        startsAt.getTime() === meeting.startsAt.getTime() && endsAt.getTime() === meeting.endsAt.getTime(),
    );
    if (!match || (await hasRoomAgain(db, meeting))) continue;
    await db.occurrence.update({ where: { id: match.id }, data: { replacesId: originOf(meeting) } });
    open.splice(open.indexOf(match), 1);
  }
}

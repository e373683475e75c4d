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

/** The date that holds a room for a meeting: itself, one booked in its place, or one booked by hand for its time. */
function successorOf(db: Db, meeting: Meeting): Promise<Meeting | null> {
  const { startsAt, endsAt, releasedAt, evicted, booking } = meeting;
  const origin = originOf(meeting);
  const since = { organizerId: booking.organizerId, createdAt: { gte: releasedAt ?? undefined } };
  const byHand = evicted ? [{ startsAt, endsAt, replacesId: null, booking: since }] : [];
  return db.occurrence.findFirst({
    where: { releasedAt: null, OR: [{ id: origin }, { replacesId: origin }, ...byHand] },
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

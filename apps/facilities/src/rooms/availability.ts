import type { FollowUpDraft } from '@atrium/mcp-kit';
import { fromTimeColumn } from '@atrium/time';
import type { Context } from '../db.js';
import { nearestGaps, overlaps, type Span } from './gaps.js';
import { messages } from './messages.js';
import { asArgument, asResult, type Period, when } from './period.js';
import type { Room } from './room.js';

export interface Offer {
  room: Room;
  period: Period;
}

/** How far from the time that was asked for another is still worth offering. */
const REACH_MS = 8 * 3_600_000;

/** When some rooms are taken, in the hours around a wanted period. */
export class Availability {
  private constructor(
    private readonly period: Period,
    private readonly window: Span,
    private readonly busy: Map<string, Span[]>,
  ) {}

  static async around({ db, now }: Context, rooms: Room[], period: Period): Promise<Availability> {
    const { start, end } = spanOf(period);
    const occurrences = await db.occurrence.findMany({
      where: {
        roomId: { in: rooms.map(({ id }) => id) },
        releasedAt: null,
        endsAt: { gt: new Date(start - REACH_MS) },
        startsAt: { lt: new Date(end + REACH_MS) },
      },
    });
    const busy = occurrences.map(({ roomId, startsAt, endsAt }) => ({
      roomId,
      start: startsAt.getTime(),
      end: endsAt.getTime(),
    }));
    return new Availability(
      period,
      { start: Math.max(start - REACH_MS, now.epochMilliseconds), end: end + REACH_MS },
      Map.groupBy(busy, ({ roomId }) => roomId),
    );
  }

  isFree(room: Room): boolean {
    return !this.busy.get(room.id)?.some((span) => overlaps(span, spanOf(this.period)));
  }

  /** The closest earlier and the closest later time at which one of the rooms is free. Ties go to the first room. */
  otherTimes(rooms: Room[]): Offer[] {
    const wanted = spanOf(this.period);
    const distance = (span: Span): number => Math.abs(span.start - wanted.start);
    const at = (ms: number): Period['start'] => fromTimeColumn(new Date(ms), this.period.start.timeZoneId);
    const gaps = rooms
      .flatMap((room) =>
        nearestGaps(wanted, this.busy.get(room.id) ?? [], this.window).map((span) => ({ room, ...span })),
      )
      .toSorted((a, b) => distance(a) - distance(b));
    return [gaps.find(({ start }) => start < wanted.start), gaps.find(({ start }) => start > wanted.start)]
      .filter((gap) => gap !== undefined)
      .map(({ room, start, end }) => ({ room, period: { start: at(start), end: at(end) } }));
  }
}

function spanOf({ start, end }: Period): Span {
  return { start: start.epochMilliseconds, end: end.epochMilliseconds };
}

/** A button that books the offer, keeping the rest of the request. */
export function offerToBook({ room, period }: Offer, request: object): FollowUpDraft {
  return {
    label: messages.roomAt({ room: room.name, when: when(asResult(period)) }),
    tool: 'facilities_book_room',
    arguments: { ...request, room: room.name, start: asArgument(period.start), end: asArgument(period.end) },
  };
}

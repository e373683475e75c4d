import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { needFields, roomField, timeFields } from '../rooms/fields.js';
import { asResult, bookablePeriod, when, type WrittenPeriod } from '../rooms/period.js';
import { RoomSearch } from '../rooms/room-search.js';
import { bookingBlocks, bookingSchema, seenBy } from './booking.js';
import { Clashes } from './clashes.js';
import { messages } from './messages.js';

/** Written like the start: as wall time, unless the clocks change in between. */
function endArgument({ start, end }: WrittenPeriod, givenStart: string): string {
  const wall = (time: string): string => time.slice(0, 'YYYY-MM-DDTHH:mm'.length);
  const offset = (time: string): string => time.slice(-'+00:00'.length);
  return givenStart === wall(start) && offset(start) === offset(end) ? wall(end) : end;
}

const bookRoom = defineTool({
  name: 'facilities_book_room',
  title: messages.bookRoom(),
  description:
    "Books a meeting room for the caller. With no room named it takes the smallest free one that suffices in the caller's office, so there is no need to search first. A clash is refused with the nearest alternatives.",
  permission: 'signed-in',
  effect: 'add',
  examples: {
    en: [
      'Book a room tomorrow at 3pm',
      'Reserve a meeting room for 6 people on Friday from 10 to 11:30',
      'Book Birch on Monday at 9 for half an hour',
      'I need a room at 2pm today',
      'Get me a conference room with video for Thursday at noon',
      'Can you grab us a room for four at 11?',
      'Please reserve Atlas for the sprint review next Tuesday 14:00-16:00',
      'Make a room reservation for Wednesday at 4pm',
      'Schedule a meeting in Cedar tomorrow at 9:30',
      'Hold a room for an interview on Friday at 1pm',
      "I'd like to book a private meeting room for two hours from 10",
      'Set up a room for our team meeting on Monday at 10',
      'Put me down for Atlas at 5',
    ],
    zh: [
      '预订明天下午3点的会议室',
      '订一间周五10点到11点半的会议室，6个人',
      '帮我预约周一9点的 Birch，半小时',
      '我今天下午两点需要一个会议室',
      '给我订个周四中午能开视频会议的房间',
      '11点四个人开会，帮忙定个会议室',
      '把下周二14点到16点的 Atlas 订下来',
      '我要预定周三下午四点的会议室',
      '安排一间会议室，明天九点半面试用',
      '帮我占个会议室，十点开始两个小时',
      '申请使用周五下午一点的会议室',
      '约一下后天上午十点的小会议室',
    ],
    pl: [
      'Zarezerwuj salę jutro o 15:00',
      'Zarezerwuj salę konferencyjną dla 6 osób w piątek od 10 do 11:30',
      'Zabukuj Birch w poniedziałek o 9 na pół godziny',
      'Potrzebuję sali dziś o 14',
      'Załatw mi salkę z wideo na czwartek w południe',
      'Czy możesz zarezerwować nam salkę dla czterech osób na 11?',
      'Proszę o rezerwację sali Atlas na przyszły wtorek 14:00-16:00',
      'Zrób rezerwację sali na środę na 16',
      'Chcę zarezerwować pokój na spotkanie jutro o 9:30',
      'Zajmij salę na rozmowę rekrutacyjną w piątek o 13',
      'Zaklep salkę na dwie godziny od 10',
      'Umów spotkanie w sali Cedar w poniedziałek o 10',
    ],
  },
  input: z.object({
    ...timeFields,
    room: roomField('A name or an id; leave it out for the best fit'),
    ...needFields,
    title: field.summary(messages.title(), 'What the meeting is, if the caller said').optional(),
    private: field.flag(messages.private(), 'Hides the title and the organiser from others').optional(),
  }),
  output: bookingSchema.extend({ occurrences: z.array(z.object({ start: z.string(), end: z.string() })) }),
  resolved: (booking, input) => ({
    room: input.room === booking.room.id ? input.room : booking.room.name,
    end: input.end ?? endArgument(booking, input.start),
  }),
  present(booking, { preview }) {
    const values = { room: booking.room.name, when: when(booking) };
    return {
      text: preview ? messages.proposeBooking(values) : messages.booked(values),
      card: {
        title: preview ? messages.bookRoom() : messages.bookedTitle(),
        blocks: bookingBlocks(booking),
        followUps: [
          { label: messages.cancel(), tool: 'facilities_cancel_booking', arguments: { id: booking.id } },
        ],
      },
    };
  },
});

@Injectable()
export class BookRoom {
  constructor(
    private readonly search: RoomSearch,
    private readonly clashes: Clashes,
  ) {}

  @Tool(bookRoom)
  async book(input: InputOf<typeof bookRoom>, context: Context): Promise<OutputOf<typeof bookRoom>> {
    const { db, caller, now } = context;
    const shortlist = await this.search.shortlist(context, input);
    const period = bookablePeriod(context, input);
    const booking = await db.booking.create({
      data: {
        organizerId: context.employeeId,
        title: input.title,
        private: input.private,
        people: input.people,
        createdAt: toTimeColumn(now),
      },
    });

    const { named, suitable } = shortlist;
    const times = { startsAt: toTimeColumn(period.start), endsAt: toTimeColumn(period.end) };
    for (const room of suitable.filter((each) => !named || each === named)) {
      // The exclusion constraint decides. Under ON CONFLICT DO NOTHING racers take turns; plain inserts deadlock.
      const { count } = await db.occurrence.createMany({
        data: { bookingId: booking.id, roomId: room.id, ...times },
        skipDuplicates: true,
      });
      if (count > 0)
        return { ...seenBy(caller, { booking, room, ...times }), occurrences: [asResult(period)] };
    }
    throw await this.clashes.explain(context, input, shortlist, period);
  }
}

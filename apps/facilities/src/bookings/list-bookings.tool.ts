import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { BookingList, listInput, listOutput, presentList } from './booking-list.js';
import { involving } from './bookings.js';
import { messages } from './messages.js';
import { listAllBookingsPhrases, listBookingsPhrases } from './list-bookings.phrases.js';

const NAME = 'facilities_list_bookings';

const listBookings = defineTool({
  name: NAME,
  title: messages.listBookings(),
  description:
    'Room bookings that the caller made or is invited to, earliest first; upcoming unless dates are given. A series has a row and an id for each date.',
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 30, home: { order: 20, today: ['from', 'to'] } },
  examples: {
    en: [
      'Show my room bookings',
      'What rooms have I booked this week?',
      'List my reservations',
      'Do I have a room tomorrow?',
      'Which room did I reserve for Friday?',
      'My upcoming bookings',
      'When is my next room booking?',
      'Did my room reservation go through?',
      'Where is my meeting today?',
      'What did I book last month?',
      'Check my meeting room reservations for next week',
      'Have I already got Atlas booked?',
      'What meetings do I have tomorrow?',
      'Are there any meetings on my calendar today?',
      'What time is my meeting with Nora?',
      'Show my meeting schedule',
      'Do I have a meeting between 2 and 3?',
      'Who am I meeting this afternoon?',
      'Am I meeting Colin today?',
      'Is a meeting scheduled for me on Friday?',
      'When does the team meeting start?',
      'How many meetings are planned for today?',
      'What is on my agenda?',
      'Are there any meetings this morning?',
    ],
    zh: [
      '查看我的会议室预订',
      '我这周订了哪些会议室',
      '列出我的预约',
      '我明天有订会议室吗',
      '我周五订的是哪个房间',
      '我的预订记录',
      '我下一个会议室预订是什么时候',
      '我的会议室订上了吗',
      '我今天的会在哪个会议室开',
      '上个月我预定过哪些会议室',
      '查一下我下周已经约好的会议室',
      '我今天有哪些会议',
      '看看我明天的日程',
      '我下周的会议安排',
      '我几点开会',
    ],
    pl: [
      'Pokaż moje rezerwacje sal',
      'Jakie sale mam zarezerwowane w tym tygodniu?',
      'Lista moich rezerwacji',
      'Czy mam jutro salę?',
      'Którą salę zarezerwowałem na piątek?',
      'Moje nadchodzące rezerwacje',
      'Kiedy mam następną rezerwację sali?',
      'Czy moja rezerwacja salki się zapisała?',
      'W której sali mam dziś spotkanie?',
      'Co rezerwowałam w zeszłym miesiącu?',
      'Sprawdź moje rezerwacje na przyszły tydzień',
      'Jakie mam dziś spotkania?',
      'Co mam jutro w kalendarzu?',
      'O której mam spotkanie z Anną?',
    ],
  },
  phrases: listBookingsPhrases,
  input: listInput,
  output: listOutput,
  present: (page, { input }) => presentList(NAME, messages.listBookings(), page, input),
});

const listAllBookings = defineTool({
  name: 'facilities_list_all_bookings',
  title: messages.bookings(),
  description: "Lists everyone's room bookings. A private one shows only its room and time.",
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  examples: {
    en: ["Show everyone's bookings", 'List all bookings in the company'],
    zh: ['查看所有人的预订', '全公司的预订列表'],
    pl: ['Pokaż rezerwacje wszystkich osób', 'Wszystkie rezerwacje w firmie'],
  },
  page: { group: 'admin', order: 20 },
  phrases: listAllBookingsPhrases,
  input: listInput,
  output: listOutput,
  present: (page, { input }) => presentList('facilities_list_all_bookings', messages.bookings(), page, input),
});

type Input = InputOf<typeof listBookings>;
type Output = OutputOf<typeof listBookings>;

@Injectable()
export class ListBookings {
  constructor(private readonly list: BookingList) {}

  @Tool(listBookings)
  async own(input: Input, context: Context): Promise<Output> {
    // Asked apart, or PostgreSQL goes through everyone's coming meetings for this person's.
    const own = await context.db.booking.findMany({
      where: involving(context.employeeId).booking,
      select: { id: true },
    });
    return this.list.page(context, { bookingId: { in: own.map(({ id }) => id) } }, input);
  }

  @Tool(listAllBookings)
  all(input: Input, context: Context): Promise<Output> {
    return this.list.page(context, {}, input);
  }
}

import { DAY_MS, MINUTE_MS, type Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { Handlers } from '../help-desk/queues/handlers.js';
import { addWorkingMinutes } from '../help-desk/queues/working-hours.js';
import { Deadlines } from '../help-desk/requests/deadlines.js';

interface DemoRequest {
  queue: keyof typeof HANDLER_OF;
  /** A staff number. None of the ten named accounts has asked anything. */
  asker: string;
  daysAgo: number;
  text: string;
  note?: string;
  answer?: [workingMinutes: number, text: string];
  rating?: number;
}

const HANDLER_OF = { hr: '00201', it: '00204', facilities: '00203' };

const REQUESTS: DemoRequest[] = [
  {
    queue: 'it',
    asker: '01004',
    daysAgo: 20,
    text: 'The VPN drops every few minutes when I work from home.',
    answer: [45, 'Switch the VPN client from UDP to TCP under Settings. Some home routers cut UDP off.'],
    rating: 5,
  },
  {
    queue: 'facilities',
    asker: '02007',
    daysAgo: 18,
    text: '三楼茶水间的饮水机不出热水。',
    answer: [190, '加热管已经换好，现在可以正常使用了。'],
    rating: 4,
  },
  {
    queue: 'it',
    asker: '03005',
    daysAgo: 12,
    text: 'I need access to the sales folder on the shared drive.',
    answer: [310, 'You have it now. Sign out and in again to see the folder.'],
    rating: 4,
  },
  {
    queue: 'facilities',
    asker: '01012',
    daysAgo: 8,
    text: 'Roleta przy moim biurku zacięła się w połowie okna.',
    answer: [120, 'Serwis przyjdzie w tym tygodniu. Czy możemy na ten czas przesunąć biurko?'],
  },
  {
    queue: 'it',
    asker: '01020',
    daysAgo: 6,
    text: 'Stacja dokująca nie wykrywa drugiego monitora.',
    note: 'The third dock of this batch. Waiting for the supplier to confirm a swap.',
  },
  { queue: 'hr', asker: '01081', daysAgo: 1, text: 'Can I get a letter of employment for my bank?' },
  { queue: 'facilities', asker: '03011', daysAgo: 0, text: 'My badge no longer opens the side entrance.' },
  { queue: 'it', asker: '02015', daysAgo: 0, text: '换了新手机，二次验证收不到验证码。' },
];

@Injectable()
export class DemoHelpDesk {
  constructor(
    private readonly deadlines: Deadlines,
    private readonly handlers: Handlers,
  ) {}

  async fill(db: Db, start: Temporal.Instant, idOf: (staffNumber: string) => string): Promise<void> {
    await db.helpQueue.update({ where: { id: 'it' }, data: { handlerIds: [idOf(HANDLER_OF.it)] } });
    await this.handlers.announce(db);

    for (const { queue: queueId, asker, daysAgo, text, note, answer, rating } of REQUESTS) {
      const queue = await db.helpQueue.findUniqueOrThrow({ where: { id: queueId } });
      const [askerId, authorId] = [idOf(asker), idOf(HANDLER_OF[queueId])];
      const openedAt = new Date(start.epochMilliseconds - daysAgo * DAY_MS - 30 * MINUTE_MS);
      const hours = await this.deadlines.hoursOf(db, { askerId, queue });
      const at = answer ? addWorkingMinutes(openedAt, answer[0], hours) : openedAt;
      const due = answer ? undefined : await this.deadlines.startingAt(db, { askerId, queue }, openedAt);
      const line = { queueId, authorId, at };
      const entries = [
        ...(note ? [{ ...line, kind: 'note' as const, text: note }] : []),
        ...(answer ? [{ ...line, kind: 'answer' as const, text: answer[1] }] : []),
        ...(rating ? [{ ...line, kind: 'closed' as const, authorId: askerId }] : []),
      ];
      await db.helpRequest.create({
        data: {
          queueId,
          askerId,
          text,
          status: rating ? 'closed' : answer ? 'answered' : 'open',
          assigneeId: entries.length > 0 ? authorId : null,
          openedAt,
          updatedAt: at,
          closedAt: rating ? at : null,
          // With no time for a reminder, the demo's accounts start with no notifications.
          dueAt: due?.dueAt,
          firstAnswerMinutes: answer?.[0],
          rating,
          entries: { createMany: { data: entries } },
        },
      });
    }
  }
}

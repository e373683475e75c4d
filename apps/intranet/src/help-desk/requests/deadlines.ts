import { Directory, staffedOffices } from '@atrium/directory';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import { addWorkingMinutes, minutesADay, type WorkingHours } from '../queues/working-hours.js';
import type { Request } from './access.js';

type Placed = Pick<Request, 'askerId' | 'queue'>;

/** How long before the due time the first reminder comes. */
const WARNING_MINUTES = 60;

export const NOT_DUE = { dueAt: null, remindAt: null };

/** When an answer is due, and when its handlers are reminded. */
@Injectable()
export class Deadlines {
  constructor(private readonly directory: Directory) {}

  async hoursOf(db: Db, { askerId, queue: { opens, closes, office } }: Placed): Promise<WorkingHours> {
    const fixed = office ? (await staffedOffices(db)).find((each) => each.code === office) : undefined;
    const { code = '', timeZone = 'UTC' } = fixed ?? (await this.directory.get(db, askerId))?.office ?? {};
    const calendar = await db.officeCalendar.findUnique({ where: { office: code } });
    return { opens, closes, timeZone, ...calendar };
  }

  /** For a request that begins to wait at `from`. */
  async startingAt(db: Db, request: Placed, from: Date): Promise<{ dueAt: Date; remindAt: Date }> {
    const hours = await this.hoursOf(db, request);
    const minutes = request.queue.answerHours * 60;
    return {
      dueAt: addWorkingMinutes(from, minutes, hours),
      remindAt: addWorkingMinutes(from, minutes - WARNING_MINUTES || minutes, hours),
    };
  }

  /** After the warning comes the due time, and then each working day. */
  async nextReminder(db: Db, request: Request, now: Date): Promise<Date> {
    if (request.dueAt && request.dueAt > now) return request.dueAt;
    return addWorkingMinutes(now, minutesADay(request.queue), await this.hoursOf(db, request));
  }
}

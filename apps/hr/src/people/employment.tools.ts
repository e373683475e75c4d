import { type InputOf, Tool } from '@atrium/mcp-kit';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { endForm, resumeForm, type SavedPerson } from './employee-forms.js';
import { endEmployment, resumeEmployment } from './employments.js';
import { findLocked } from './find-employee.js';
import { isBefore, todayOf } from './history.js';
import { messages } from './messages.js';
import { SavedPeople } from './saved-people.js';
import { warnIfFar, warnIfPast, warnOfPunches, warnOfReturn } from './warnings.js';

@Injectable()
export class EmploymentTools {
  constructor(private readonly saved: SavedPeople) {}

  @Tool(endForm)
  async end(input: InputOf<typeof endForm>, context: Context): Promise<SavedPerson> {
    const employee = await findLocked(context, endForm.name, input);
    const [lastDay, today] = [Temporal.PlainDate.from(input.lastDay), todayOf(employee, context.now)];
    const earlier = employee.employments.at(-1)?.lastDay;
    const takenBack = await endEmployment(context.db, employee, lastDay);
    if (earlier && isBefore(earlier, today) && !isBefore(lastDay, today))
      warnOfReturn(context, employee, earlier, takenBack);
    await warnIfPast(context, employee, lastDay);
    // A night shift ends on the day after.
    await warnOfPunches(context, employee, lastDay.add({ days: 2 }));
    if (earlier) context.undoWith(endForm.name, { employee: employee.id, lastDay: earlier.toString() });
    else context.undoWith(resumeForm.name, { employee: employee.id });
    return this.saved.announce(context, employee.id, { also: takenBack?.returned });
  }

  @Tool(resumeForm)
  async resume(input: InputOf<typeof resumeForm>, context: Context): Promise<SavedPerson> {
    const employee = await findLocked(context, resumeForm.name, input);
    const firstDay = input.firstDay ? Temporal.PlainDate.from(input.firstDay) : undefined;
    const takenBack = await resumeEmployment(context.db, employee, firstDay);
    const lastDay = employee.employments.at(-1)?.lastDay;
    if (firstDay) warnIfFar(context, messages.firstDay(), firstDay);
    else if (lastDay) {
      if (isBefore(lastDay, todayOf(employee, context.now)))
        warnOfReturn(context, employee, lastDay, takenBack);
      context.undoWith(endForm.name, { employee: employee.id, lastDay: lastDay.toString() });
    }
    return this.saved.announce(context, employee.id, { also: takenBack?.returned });
  }
}

import { format, type Message } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import { isBefore, isEmployedOn, placementOn, todayOf } from '../calendar/history.js';
import { messages as common } from '../common/messages.js';
import type { Context } from '../db.js';
import type { Employee } from './employees.js';
import { everReportedTo, type TakenBack } from './hand-over.js';
import { messages } from './messages.js';
import { messages as mistakeMessages } from './mistake-messages.js';
import { PARTS, type Post, postOf } from './placements.js';

// What a preview points out, since a wrong year looks much like the right one.

type Day = Temporal.PlainDate;

const USUAL_DAYS = { past: 31, ahead: 300 };

const dateOf = (day: Day): Message => format.date(day.toString());
const namesOf = (people: Employee[]): Message => format.list(people.map(({ name }) => name).toSorted());

export function warnIfFar(context: Context, label: Message, day: Day): void {
  const { days } = context.now.toPlainDate().until(day);
  if (days < -USUAL_DAYS.past) context.warn(mistakeMessages.longAgo({ label, date: dateOf(day) }));
  if (days > USUAL_DAYS.ahead) context.warn(mistakeMessages.farAhead({ label, date: dateOf(day) }));
}

export async function warnIfPast(context: Context, employee: Employee, lastDay: Day): Promise<void> {
  const today = todayOf(employee, context.now);
  if (!isBefore(lastDay, today)) return;
  context.warn(mistakeMessages.pastLastDay({ name: employee.name, date: dateOf(lastDay) }));
  const reports = (await everReportedTo(context.db, employee)).filter(
    (report) => isEmployedOn(report, today) && placementOn(report, today).managerId === employee.id,
  );
  if (reports.length > 0) context.warn(mistakeMessages.reportsMoveUp({ names: namesOf(reports) }));
}

/** For a last day that had passed, and no longer has. */
export function warnOfReturn(
  context: Context,
  { name }: Employee,
  wrongDay: Day,
  takenBack: TakenBack | undefined,
): void {
  const { returned = [], movedOn = [] } = takenBack ?? {};
  context.warn(mistakeMessages.neverLeft({ name, date: dateOf(wrongDay) }));
  if (returned.length > 0) context.warn(mistakeMessages.reportsReturn({ names: namesOf(returned) }));
  if (movedOn.length > 0) context.warn(mistakeMessages.reportsMovedOn({ names: namesOf(movedOn) }));
}

/** Attendance leaves out the days outside someone's employment, whatever is on record for them. */
export async function warnOfPunches(
  context: Context,
  { id, name }: Employee,
  from: Day,
  before?: Day,
): Promise<void> {
  const at = { gte: toDateColumn(from), lt: before && toDateColumn(before) };
  if (await context.db.punch.findFirst({ where: { employeeId: id, at } }))
    context.warn(mistakeMessages.punchesOutside({ name }));
}

const PART_NAMES = {
  officeId: common.office(),
  scheduleId: common.schedule(),
  managerId: messages.manager(),
  department: common.department(),
  title: messages.jobTitle(),
};

export function warnOfReplacing(
  context: Context,
  { placements }: Employee,
  from: Day,
  post: Partial<Post>,
): void {
  const index = placements.findIndex(({ validFrom }) => validFrom.equals(from));
  const [before, planned] = [placements[index - 1], placements[index]].map((each) => each && postOf(each));
  if (!before || !planned) return;
  const parts = PARTS.filter(
    (part) => part in post && planned[part] !== before[part] && planned[part] !== post[part],
  );
  if (parts.length > 0)
    context.warn(
      mistakeMessages.replacesPlanned({ parts: format.list(parts.map((part) => PART_NAMES[part])) }),
    );
}

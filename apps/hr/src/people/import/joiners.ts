import { searchWords } from '@atrium/directory';
import { format } from '@atrium/messages';
import { messages as common } from '../../common/messages.js';
import type { Context, Db } from '../../db.js';
import type { Post } from '../placements.js';
import type { Identity } from '../save-employee.js';
import { invalidRow } from './employee-file.js';
import type { Entry } from './entries.js';
import { messages } from './messages.js';
import { localeOf } from './posts.js';
import { lastDayIn, localeIn } from './row-values.js';
import type { Lookups } from './updates.js';

export type Joiner = Identity & Post & { id: string; firstDay: string; lastDay: string | undefined };

/** Three statements, however many people. That their numbers and emails are free has been checked under the lock. */
export async function addJoiners(db: Db, joiners: Joiner[]): Promise<void> {
  if (joiners.length === 0) return;
  await db.employee.createMany({
    data: joiners.map(({ id, name, email, staffNumber, locale }) => ({
      id,
      name,
      email,
      staffNumber,
      locale,
      searchWords: searchWords(name),
    })),
  });
  const json = JSON.stringify(joiners);
  await db.$executeRaw`
    INSERT INTO employments (employee_id, first_day, last_day)
    SELECT * FROM json_to_recordset(${json}::json) AS given (id uuid, "firstDay" date, "lastDay" date)`;
  await db.$executeRaw`
    INSERT INTO placements (employee_id, valid_from, office_id, schedule_id, manager_id, department, title)
    SELECT * FROM json_to_recordset(${json}::json)
      AS given (id uuid, "firstDay" date, "officeId" uuid, "scheduleId" uuid, "managerId" uuid, department text, title text)`;
}

export async function joinerOf(
  { run, posts, weeks, managers }: Lookups,
  { now, caller }: Context,
  entry: Entry,
): Promise<Joiner> {
  const { row, managerId = null, ...identity } = entry;
  const { values } = row;
  const locale = localeIn(values);
  const office = await posts.office(values);
  const today = now.withTimeZone(office.timeZone).toPlainDate().toString();
  const lastDay = lastDayIn(values, today);
  const firstDay = values.firstDay ?? (lastDay && lastDay < today ? lastDay : today);
  if (lastDay && lastDay < firstDay)
    throw invalidRow(common.endBeforeStart({ from: format.date(firstDay), to: format.date(lastDay) }));
  managers.requirePresent(managerId, today, { firstDay: values.firstDay, lastDay });
  const schedule = await weeks.choose(row);
  if (!values.firstDay) run.note(messages.startToday());
  return {
    ...identity,
    officeId: office.id,
    scheduleId: schedule.id,
    department: await posts.department(values.department ?? messages.noDepartment()(caller.locale)),
    title: values.title ?? '',
    managerId,
    firstDay,
    lastDay,
    locale: locale ?? localeOf(office) ?? caller.locale,
  };
}

import { searchWords } from '@atrium/directory';
import { type ExportedRow, type ExportOf, Importer } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import type { Context, Db } from '../../db.js';
import { employeesById, employeesInBatches, Staff } from '../../imports/staff.js';
import { lockOrganisation, required } from '../../organisation/checks.js';
import { messages as common } from '../../organisation/messages.js';
import { Announcer } from '../announcer.js';
import type { Employee } from '../employees.js';
import { endEmployment, resumeEmployment } from '../employments.js';
import { isBefore, placementOn, todayOf } from '../history.js';
import { lostIds } from '../lost-people.js';
import type { Post } from '../placements.js';
import { changeEmployee, type Identity } from '../save-employee.js';
import { employeeFile, type EmployeeRun, localeIn, refuse } from './employee-file.js';
import { type Entry, entriesOf } from './entries.js';
import { messages } from './messages.js';
import { localeOf, Posts } from './posts.js';

type Joiner = Identity & Post & { id: string; firstDay: string; lastDay: string | undefined };

const AT_ONCE = 1000;
const day = (text: string): Temporal.PlainDate => Temporal.PlainDate.from(text);
const summaryOf = ({ name, staffNumber }: Entry): string => `${name}, ${staffNumber}`;

/** Three statements, however many people. That their numbers and emails are free has been checked under the lock. */
async function addJoiners(db: Db, joiners: Joiner[]): Promise<void> {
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

async function joinerOf(
  run: EmployeeRun,
  { now, caller }: Context,
  posts: Posts,
  entry: Entry,
): Promise<Joiner> {
  const { row, managerId = null, ...identity } = entry;
  const { firstDay: given, lastDay } = row.values;
  const locale = localeIn(row.values);
  if (given && lastDay && lastDay < given)
    throw refuse(common.endBeforeStart({ from: format.date(given), to: format.date(lastDay) }));
  const { post, office } = await posts.forNewPerson(row.values);
  if (!given) run.note(messages.startToday());
  const firstDay =
    given ??
    [now.withTimeZone(office.timeZone).toPlainDate().toString(), lastDay ?? '9999'].toSorted()[0] ??
    '';
  return {
    ...identity,
    ...post,
    managerId,
    firstDay,
    lastDay,
    locale: locale ?? localeOf(office) ?? caller.locale,
  };
}

/** What has to be done for a record to match its row; nothing, for most rows of most files. */
async function stepsFor(
  run: EmployeeRun,
  { db, now }: Context,
  posts: Posts,
  entry: Entry,
  employee: Employee,
): Promise<(() => Promise<unknown>)[]> {
  const { values } = entry.row;
  const { firstDay, lastDay } = values;
  const today = todayOf(employee, now);
  const [first, spell] = [required(employee.employments[0]), required(employee.employments.at(-1))];
  const from = values.from ? day(values.from) : isBefore(today, first.firstDay) ? first.firstDay : today;
  const held = placementOn(employee, from);
  const identity = {
    name: entry.name,
    email: entry.email,
    staffNumber: entry.staffNumber,
    locale: localeIn(values),
  };
  const post = { ...(await posts.changesIn(values, held)), managerId: entry.managerId };
  const current: Record<string, unknown> = {
    ...employee,
    ...held,
    officeId: held.office.id,
    scheduleId: held.schedule.id,
  };

  const steps: (() => Promise<unknown>)[] = [];
  if (
    Object.entries({ ...identity, ...post }).some(
      ([part, value]) => value !== undefined && value !== current[part],
    )
  )
    steps.push(() => changeEmployee(db, employee, identity, post, from));
  const returnsOn =
    firstDay && spell.lastDay && isBefore(spell.lastDay, day(firstDay)) ? day(firstDay) : undefined;
  if (returnsOn) steps.push(() => resumeEmployment(db, employee, returnsOn));
  else if (firstDay && !employee.employments.some((each) => each.firstDay.equals(firstDay)))
    run.note(messages.firstDayKept());
  if (lastDay && !employee.employments.some((each) => each.lastDay?.equals(lastDay))) {
    const employments = returnsOn ? [{ firstDay: returnsOn, lastDay: null }] : employee.employments;
    steps.push(() => endEmployment(db, { ...employee, employments }, day(lastDay)));
  }
  return steps;
}

@Importer(employeeFile)
export class EmployeeImporter {
  constructor(private readonly announcer: Announcer) {}

  async import(run: EmployeeRun, context: Context): Promise<void> {
    const { db, now } = context;
    const rows = await run.all();
    await lockOrganisation(db);
    const { entries, byId } = entriesOf(run, rows, await Staff.load(db), await lostIds(db));
    const posts = await Posts.load(run, context);
    const touched = new Set<string>();

    for (let start = 0; start < entries.length; start += AT_ONCE) {
      const batch = entries.slice(start, start + AT_ONCE);
      const employees = await employeesById(
        db,
        batch.filter(({ isNew }) => !isNew),
      );
      const joiners: Joiner[] = [];
      for (const entry of batch) {
        const { id, row } = entry;
        const [employee, manager] = [employees.get(id), byId.get(entry.managerId ?? '')];
        if (manager?.isNew && !touched.has(manager.id)) {
          run.reject(row, messages.managerRejected({ line: manager.row.line }));
        } else if (!employee) {
          const joiner = await run.attempt(row, () => joinerOf(run, context, posts, entry));
          if (!joiner) continue;
          joiners.push(joiner);
          touched.add(id);
          run.record(row, 'added', summaryOf(entry));
        } else {
          const steps = await run.attempt(row, () => stepsFor(run, context, posts, entry, employee));
          if (steps?.length === 0) run.record(row, 'unchanged', '');
          if (!steps?.length) continue;
          // Their new manager may be among these.
          await addJoiners(db, joiners.splice(0));
          await run.save(row, summaryOf(entry), async () => {
            for (const step of steps) await step();
            touched.add(id);
            return 'updated';
          });
        }
      }
      await addJoiners(db, joiners);
    }
    await this.announcer.announce(db, [...touched], now);
  }

  async export(_options: unknown, { db, now }: Context): Promise<ExportOf<typeof employeeFile>> {
    const emails = new Map((await Staff.load(db)).members.map(({ id, email }) => [id, email]));
    async function* batches(): AsyncGenerator<ExportedRow[]> {
      for await (const employees of employeesInBatches(db, [...emails.keys()])) {
        yield employees.map((employee) => {
          const { staffNumber, name, email, locale, employments } = employee;
          const { title, department, office, schedule, managerId } = placementOn(
            employee,
            todayOf(employee, now),
          );
          return {
            staffNumber,
            name,
            email,
            title,
            department,
            office: office.name,
            manager: emails.get(managerId ?? ''),
            schedule: schedule.name,
            language: locale,
            firstDay: employments.at(-1)?.firstDay.toString(),
            lastDay: employments.at(-1)?.lastDay?.toString(),
          };
        });
      }
    }
    return {
      columns: [
        'staffNumber',
        'name',
        'email',
        'title',
        'department',
        'office',
        'manager',
        'schedule',
        'language',
        'firstDay',
        'lastDay',
      ],
      batches: batches(),
    };
  }
}

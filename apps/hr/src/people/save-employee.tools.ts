import { Directory } from '@atrium/directory';
import { type InputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { findSchedule, usualSchedule } from '../calendar/schedules.js';
import type { Context } from '../db.js';
import { lockOrganisation, required, sameName } from '../organisation/checks.js';
import { ensureDepartment } from '../organisation/departments.js';
import { findOffice } from '../organisation/offices.js';
import { addForm, cancelMoveForm, changeForm, type SavedPerson } from './employee-forms.js';
import { type Employee, loadEmployee, type StoredPlacement } from './employees.js';
import { correctFirstDay } from './employments.js';
import { findLocked } from './find-employee.js';
import { isBefore, placementOn, todayOf } from './history.js';
import { messages } from './messages.js';
import { cancelMove, PARTS, type Post, postOf, refuseLoop } from './placements.js';
import { addEmployee, changeEmployee } from './save-employee.js';
import { SavedPeople } from './saved-people.js';
import { byName, searchPeople } from './search.js';
import { warnIfFar, warnOfPunches, warnOfReplacing } from './warnings.js';

const day = (iso: string): Temporal.PlainDate => Temporal.PlainDate.from(iso);

@Injectable()
export class SaveEmployeeTools {
  constructor(
    private readonly saved: SavedPeople,
    private readonly directory: Directory,
  ) {}

  @Tool(addForm)
  async add(input: InputOf<typeof addForm>, context: Context): Promise<SavedPerson> {
    const { db, caller } = context;
    await lockOrganisation(db);
    const office = await findOffice(db, input.office);
    const schedule = input.schedule
      ? await findSchedule(db, input.schedule)
      : await usualSchedule(db, caller.locale);
    const post = {
      officeId: office.id,
      scheduleId: schedule.id,
      managerId: (await this.managerOf(context, addForm.name, input)) ?? null,
      department: await ensureDepartment(db, input.department),
      title: input.title,
    };
    const id = await addEmployee(
      db,
      {
        ...input,
        locale: input.locale ?? caller.locale,
        staffNumber: input.staffNumber ?? (await nextStaffNumber(context)),
      },
      post,
      day(input.firstDay),
    );
    warnIfFar(context, messages.firstDay(), day(input.firstDay));
    return this.saved.announce(context, id);
  }

  @Tool(changeForm)
  async change(input: InputOf<typeof changeForm>, context: Context): Promise<SavedPerson> {
    const { db, now } = context;
    let employee = await findLocked(context, changeForm.name, input);
    const { id } = employee;
    const wrongDay = required(employee.employments.at(-1)).firstDay;
    const correctsFirstDay = input.firstDay !== undefined && !wrongDay.equals(input.firstDay);
    if (input.firstDay && correctsFirstDay)
      employee = await moveFirstDay(context, employee, wrongDay, day(input.firstDay));

    const [today, { firstDay }] = [todayOf(employee, now), required(employee.employments[0])];
    const from = input.from ? day(input.from) : isBefore(today, firstDay) ? firstDay : today;
    if (input.from && !from.equals(firstDay)) warnIfFar(context, messages.effectiveFrom(), from);
    const shown =
      employee.placements.find(({ validFrom }) => validFrom.toString() === input.replaces) ??
      placementOn(employee, input.version ? today : from);
    let post = await this.postIn(context, input, shown);
    const [was] = await searchPeople(
      context,
      { ids: [id], standing: 'everyone', on: from.toString() },
      byName(0, 1),
    );
    if (input.replaces) {
      post = differing({ ...postOf(shown), ...post }, await cancelMove(db, employee, input.replaces));
      employee = await loadEmployee(db, id);
      await refuseLoop(db, employee, shown.validFrom);
    } else if (input.version) {
      // A form comes filled with today's post. What was left as it is must not undo a move on another day.
      post = differing(post, postOf(shown));
    }
    warnOfReplacing(context, employee, from, post);
    await changeEmployee(db, employee, input, post, from);

    const { officeCode: office, managerEmail: manager, ...rest } = required(was);
    const earlier = Object.entries({ ...rest, office }).filter(
      ([name]) => name in input && name !== 'version',
    );
    if (!input.replaces) {
      context.undoWith(changeForm.name, {
        ...Object.fromEntries(earlier),
        ...(post.managerId !== undefined && { manager, noManager: manager === null }),
        ...(correctsFirstDay && { firstDay: wrongDay.toString() }),
        employee: id,
        from: correctsFirstDay && isBefore(from, wrongDay) ? undefined : from.toString(),
      });
    }
    return this.saved.announce(context, id, { from: from.toString() });
  }

  @Tool(cancelMoveForm)
  async cancelMove(input: InputOf<typeof cancelMoveForm>, context: Context): Promise<SavedPerson> {
    const employee = await findLocked(context, cancelMoveForm.name, input);
    await cancelMove(context.db, employee, input.from);
    await refuseLoop(context.db, employee, day(input.from));
    return this.saved.announce(context, employee.id, { from: input.from });
  }

  /** The parts that are given. `shown` is the post that the caller had before them. */
  private async postIn(
    context: Context,
    input: InputOf<typeof changeForm>,
    shown: StoredPlacement,
  ): Promise<Partial<Post>> {
    const { db } = context;
    // Both may since have gone: a manager who left, and hours whose name newer ones took over.
    const held = shown.managerId && input.manager ? await loadEmployee(db, shown.managerId) : undefined;
    const managerId =
      held && held.email === input.manager ? held.id : await this.managerOf(context, changeForm.name, input);
    const isShownSchedule = input.schedule !== undefined && sameName(input.schedule, shown.schedule.name);
    // A form comes filled with the manager that they have, whom "no manager" then replaces.
    if (input.noManager && managerId && managerId !== shown.managerId) {
      throw new Refusal({
        code: 'invalid_arguments',
        status: 400,
        reason: messages.managerOrNone(),
        nextStep: messages.chooseOne(),
      });
    }
    const post = {
      officeId: input.office && (await findOffice(db, input.office)).id,
      scheduleId:
        input.schedule && !isShownSchedule ? (await findSchedule(db, input.schedule)).id : undefined,
      managerId: input.noManager ? null : managerId,
      department: input.department && (await ensureDepartment(db, input.department)),
      title: input.title,
    };
    return Object.fromEntries(Object.entries(post).filter(([, value]) => value !== undefined));
  }

  private async managerOf(
    context: Context,
    tool: string,
    input: { manager?: string },
  ): Promise<string | undefined> {
    if (!input.manager) return undefined;
    const found = await this.directory.find(context, input.manager, (manager) => ({
      tool,
      arguments: { ...input, manager },
    }));
    return found.id;
  }
}

/** One more than the highest that is all digits, and as wide. Call it with the organisation locked. */
async function nextStaffNumber({ db }: Context): Promise<string> {
  const [highest] = await db.$queryRaw<{ number: string }[]>`
    SELECT staff_number AS number FROM employees WHERE staff_number ~ '^[0-9]+$'
    ORDER BY lpad(staff_number, 40, '0') DESC LIMIT 1`;
  const { number = '0' } = highest ?? {};
  return String(BigInt(number) + 1n).padStart(number.length, '0');
}

function differing(post: Partial<Post>, from: Post): Partial<Post> {
  return Object.fromEntries(
    PARTS.filter((part) => part in post && post[part] !== from[part]).map((part) => [part, post[part]]),
  );
}

async function moveFirstDay(
  context: Context,
  employee: Employee,
  wrong: Temporal.PlainDate,
  right: Temporal.PlainDate,
): Promise<Employee> {
  await correctFirstDay(context.db, employee, right);
  warnIfFar(context, messages.firstDay(), right);
  await warnOfPunches(context, employee, wrong, right);
  return loadEmployee(context.db, employee.id);
}

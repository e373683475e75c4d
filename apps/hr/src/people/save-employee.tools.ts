import { Directory } from '@atrium/directory';
import { type InputOf, Refusal, requireVersion, Tool } from '@atrium/mcp-kit';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { findSchedule, usualSchedule } from '../calendar/schedules.js';
import type { Context } from '../db.js';
import { lockOrganisation, required, sameName } from '../organisation/checks.js';
import { ensureDepartment } from '../organisation/departments.js';
import { findOffice } from '../organisation/offices.js';
import { Announcer } from './announcer.js';
import { addForm, changeForm, endForm, resumeForm, type SavedPerson } from './employee-forms.js';
import type { Employee } from './employees.js';
import { findEmployee } from './find-employee.js';
import { isBefore, placementOn, todayOf } from './history.js';
import { messages } from './messages.js';
import { addEmployee, changeEmployee, endEmployment, resumeEmployment } from './save-employee.js';
import { byName, searchPeople } from './search.js';

const day = (iso: string): Temporal.PlainDate => Temporal.PlainDate.from(iso);

@Injectable()
export class SaveEmployeeTools {
  constructor(
    private readonly announcer: Announcer,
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
    return this.saved(context, id);
  }

  @Tool(changeForm)
  async change(input: InputOf<typeof changeForm>, context: Context): Promise<SavedPerson> {
    const { db, now } = context;
    const employee = await locked(context, changeForm.name, input);
    const [today, { firstDay }] = [todayOf(employee, now), required(employee.employments[0])];
    const from = input.from ? day(input.from) : isBefore(today, firstDay) ? firstDay : today;
    const managerId = await this.managerOf(context, changeForm.name, input);
    const held = placementOn(employee, from);
    // A form comes filled with the manager that they have, whom "no manager" then replaces.
    if (input.noManager && managerId && managerId !== held.managerId) {
      throw new Refusal({
        code: 'invalid_arguments',
        status: 400,
        reason: messages.managerOrNone(),
        nextStep: messages.chooseOne(),
      });
    }
    // Newer hours may have taken over the name of the schedule that they have.
    const isNewSchedule = input.schedule && !sameName(input.schedule, held.schedule.name);
    const post = {
      officeId: input.office && (await findOffice(db, input.office)).id,
      scheduleId: isNewSchedule ? (await findSchedule(db, input.schedule)).id : undefined,
      managerId: input.noManager ? null : managerId,
      department: input.department && (await ensureDepartment(db, input.department)),
      title: input.title,
    };
    const [was] = await searchPeople(
      context,
      { ids: [employee.id], standing: 'everyone', on: from.toString() },
      byName(0, 1),
    );
    await changeEmployee(db, employee, input, post, from);
    const { officeCode: office, managerEmail: manager, ...rest } = required(was);
    const earlier = Object.entries({ ...rest, office }).filter(
      ([name]) => name in input && name !== 'version',
    );
    context.undoWith(changeForm.name, {
      ...Object.fromEntries(earlier),
      ...(post.managerId !== undefined && { manager, noManager: manager === null }),
      employee: employee.id,
      from: from.toString(),
    });
    return this.saved(context, employee.id, from.toString());
  }

  @Tool(endForm)
  async end(input: InputOf<typeof endForm>, context: Context): Promise<SavedPerson> {
    const employee = await locked(context, endForm.name, input);
    await endEmployment(context.db, employee, day(input.lastDay), todayOf(employee, context.now));
    const earlier = employee.employments.at(-1)?.lastDay;
    if (earlier) context.undoWith(endForm.name, { employee: employee.id, lastDay: earlier.toString() });
    else if (!isBefore(day(input.lastDay), todayOf(employee, context.now)))
      context.undoWith(resumeForm.name, { employee: employee.id });
    return this.saved(context, employee.id);
  }

  @Tool(resumeForm)
  async resume(input: InputOf<typeof resumeForm>, context: Context): Promise<SavedPerson> {
    const employee = await locked(context, resumeForm.name, input);
    const firstDay = input.firstDay ? day(input.firstDay) : undefined;
    await resumeEmployment(context.db, employee, firstDay, todayOf(employee, context.now));
    const lastDay = employee.employments.at(-1)?.lastDay;
    if (lastDay && !firstDay)
      context.undoWith(endForm.name, { employee: employee.id, lastDay: lastDay.toString() });
    return this.saved(context, employee.id);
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

  private async saved(context: Context, id: string, from?: string): Promise<SavedPerson> {
    await this.announcer.announce(context.db, [id], context.now);
    const [person] = await searchPeople(context, { ids: [id], standing: 'everyone', on: from }, byName(0, 1));
    return { ...required(person), from };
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

async function locked(
  context: Context,
  tool: string,
  input: { employee: string; version?: string },
): Promise<Employee> {
  await lockOrganisation(context.db);
  const employee = await findEmployee(context, { records: 'time', tool, input });
  requireVersion(input.version, employee.version);
  return employee;
}

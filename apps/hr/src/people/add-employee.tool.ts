import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import type { Context } from '../db.js';
import { lockOrganisation } from '../organisation/checks.js';
import { ensureDepartment } from '../organisation/departments.js';
import { findOffice } from '../organisation/offices.js';
import { findSchedule, usualSchedule } from '../schedules/schedules.js';
import { addEmployeeExamples } from './employee-changes.examples.js';
import { day, employeeFields, managerOf, presentPerson, savedPersonSchema } from './employee-forms.js';
import { messages } from './messages.js';
import { insertEmployee } from './save-employee.js';
import { SavedPeople } from './saved-people.js';
import { warnIfFar } from './warnings.js';

const NAME = 'hr_add_employee';

export const addEmployee = defineTool({
  name: NAME,
  title: messages.add(),
  description:
    'Adds a new hire to the staff, who then gets an account under their email. With no staff number they get the next one. Ask for required details; invent none.',
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...addEmployeeExamples,
  input: z.object({
    ...employeeFields,
    staffNumber: employeeFields.staffNumber.optional(),
    firstDay: field.date(messages.firstDay(), 'It may be past or to come'),
  }),
  output: savedPersonSchema,
  resolved: ({ staffNumber }) => ({ staffNumber }),
  present: presentPerson(messages.add()),
  inject: { directory: Directory, saved: SavedPeople },
  async run(input, context, { directory, saved }) {
    const { db, caller } = context;
    await lockOrganisation(db);
    const office = await findOffice(db, input.office);
    const schedule = input.schedule
      ? await findSchedule(db, input.schedule)
      : await usualSchedule(db, caller.locale);
    const post = {
      officeId: office.id,
      scheduleId: schedule.id,
      managerId: (await managerOf(context, NAME, input, directory)) ?? null,
      department: await ensureDepartment(db, input.department),
      title: input.title,
    };
    const id = await insertEmployee(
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
    return saved.announce(context, id);
  },
});

/** One more than the highest that is all digits, and as wide. Call it with the organisation locked. */
async function nextStaffNumber({ db }: Context): Promise<string> {
  const [highest] = await db.$queryRaw<{ number: string }[]>`
    SELECT staff_number AS number FROM employees WHERE staff_number ~ '^[0-9]+$'
    ORDER BY lpad(staff_number, 40, '0') DESC LIMIT 1`;
  const { number = '0' } = highest ?? {};
  return String(BigInt(number) + 1n).padStart(number.length, '0');
}

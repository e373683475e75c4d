import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, facts, listCard, table } from '../organisation/cards.js';
import { departmentFilter } from '../organisation/departments.js';
import { messages as common } from '../organisation/messages.js';
import { officeField } from '../organisation/offices.js';
import { ownerSchema } from './employees.js';
import { findEmployee } from './find-employee.js';
import { messages } from './messages.js';
import { type PersonRecord, recordSchema, searchPeople, STANDINGS } from './search.js';
import { slipMessages } from './slip-messages.js';
import { getEmploymentExamples, listEmployeesExamples } from './list-employees.examples.js';

function buttonsOf(person: PersonRecord): FollowUpDraft[] {
  const { id, version, name, email, staffNumber, locale, title, department, schedule, firstDay, lastDay } =
    person;
  const who = { employee: staffNumber, version };
  const post = { title, department, schedule, office: person.officeCode, manager: person.managerEmail };
  return [
    button(common.edit(), 'hr_change_employee', {
      ...who,
      name,
      email,
      staffNumber,
      locale,
      firstDay,
      ...post,
    }),
    button(messages.history(), 'hr_get_employment', { employee: id }),
    lastDay
      ? button(messages.resume(), 'hr_resume_employment', who)
      : button(messages.end(), 'hr_end_employment', who),
  ];
}

const list = defineTool({
  name: 'hr_list_employees',
  title: messages.people(),
  description:
    'Employee records with staff numbers, posts, and first and last days: everyone, current staff, joiners or leavers.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 10, setupStep: 20 },
  ...listEmployeesExamples,
  input: z.object({
    ...tableInput(['name', 'staffNumber', 'title', 'department', 'office', 'firstDay', 'lastDay'], 'name'),
    standing: field
      .custom('choice', z.enum(STANDINGS))(
        messages.show(),
        'Joiners start later, or did in the last 60 days',
        {
          choices: STANDINGS.map((value) => ({ value, label: messages[value]() })),
        },
      )
      .default('everyone'),
    office: officeField('Only this office'),
    department: departmentFilter,
  }),
  output: z.object({ employees: z.array(recordSchema), ...pagingOutput }),
  present: ({ employees, nextCursor }, { input }) =>
    listCard(
      messages.people(),
      employees.length,
      table(
        employees,
        [
          { label: messages.name(), cell: ({ name }) => name, sort: 'name' },
          { label: messages.staffNumber(), cell: ({ staffNumber }) => staffNumber, sort: 'staffNumber' },
          { label: messages.jobTitle(), cell: ({ title }) => title, sort: 'title' },
          { label: messages.department(), cell: ({ department }) => department, sort: 'department' },
          { label: messages.office(), cell: ({ office }) => office, sort: 'office' },
          { label: messages.manager(), cell: ({ manager }) => manager },
          { label: messages.firstDay(), cell: ({ firstDay }) => format.date(firstDay), sort: 'firstDay' },
          {
            label: messages.lastDay(),
            cell: ({ lastDay }) => lastDay && format.date(lastDay),
            sort: 'lastDay',
          },
        ],
        buttonsOf,
      ),
      [button(messages.add(), 'hr_add_employee'), ...showMore('hr_list_employees', input, nextCursor)],
    ),
});

const postSchema = recordSchema
  .pick({
    title: true,
    department: true,
    office: true,
    officeCode: true,
    schedule: true,
    manager: true,
    managerEmail: true,
  })
  .extend({ from: z.string() });

/** The first post is no move, and is only edited. */
function postButtons(employee: string, post: z.infer<typeof postSchema>, isFirst: boolean): FollowUpDraft[] {
  const { from, title, department, schedule, officeCode: office, managerEmail: manager } = post;
  const values = { employee, from, title, department, schedule, office, manager };
  if (isFirst) return [button(common.edit(), 'hr_change_employee', values)];
  return [
    button(common.edit(), 'hr_change_employee', { ...values, replaces: from }),
    button(slipMessages.takeBack(), 'hr_cancel_move', { employee, from }),
  ];
}

function spellButtons(employee: string, spells: { lastDay: string | null }[]): FollowUpDraft[] {
  const lastDay = spells.at(-1)?.lastDay;
  return [
    ...(lastDay ? [button(messages.changeLastDay(), 'hr_end_employment', { employee, lastDay })] : []),
    button(spells.length > 1 ? slipMessages.removeRehire() : slipMessages.remove(), 'hr_remove_employee', {
      employee,
    }),
  ];
}

const history = defineTool({
  name: 'hr_get_employment',
  title: messages.history(),
  description: "One person's spells with the company, and each post with the day from which it holds.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  ...getEmploymentExamples,
  input: z.object({ employee: field.employee(messages.employee(), 'An email, staff number or name') }),
  output: z.object({
    employee: ownerSchema,
    spells: z.array(z.object({ firstDay: z.string(), lastDay: z.string().nullable() })),
    posts: z.array(postSchema),
  }),
  present: ({ employee, spells, posts }) => ({
    text: common.listed({ title: messages.history(), count: posts.length }),
    card: {
      title: messages.history(),
      subtitle: employee.name,
      blocks: [
        facts(
          spells.flatMap(({ firstDay, lastDay }) => [
            [messages.firstDay(), format.date(firstDay)],
            [messages.lastDay(), lastDay && format.date(lastDay)],
          ]),
        ),
        table(
          posts,
          [
            { label: messages.effectiveFrom(), cell: ({ from }) => format.date(from) },
            ...(['department', 'office', 'manager', 'schedule'] as const).map((part) => ({
              label: messages[part](),
              cell: (post: (typeof posts)[number]) => post[part],
            })),
            { label: messages.jobTitle(), cell: ({ title }) => title },
          ],
          (post) => postButtons(employee.staffNumber, post, post === posts[0]),
        ),
      ],
      followUps: spellButtons(employee.staffNumber, spells),
    },
  }),
});

@Injectable()
export class ListEmployeesTools {
  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const window = tableWindow(input);
    const { rows, nextCursor } = toTablePage(await searchPeople(context, input, window), window);
    return { employees: rows, nextCursor };
  }

  @Tool(history)
  async history(input: InputOf<typeof history>, context: Context): Promise<OutputOf<typeof history>> {
    const employee = await findEmployee(context, { records: 'time', tool: history.name, input });
    const managers = await context.db.employee.findMany({
      where: { reports: { some: { employeeId: employee.id } } },
      select: { id: true, name: true, email: true },
    });
    return {
      employee,
      spells: employee.employments.map(({ firstDay, lastDay }) => ({
        firstDay: firstDay.toString(),
        lastDay: lastDay?.toString() ?? null,
      })),
      posts: employee.placements.map(({ validFrom, title, department, office, schedule, managerId }) => ({
        from: validFrom.toString(),
        title,
        department,
        office: office.name,
        officeCode: office.code,
        schedule: schedule.name,
        manager: managers.find(({ id }) => id === managerId)?.name ?? null,
        managerEmail: managers.find(({ id }) => id === managerId)?.email ?? null,
      })),
    };
  }
}

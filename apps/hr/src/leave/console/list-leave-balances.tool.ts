import { hasRole } from '@atrium/contracts';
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
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { loadEmployees, ownerSchema } from '../../people/employees.js';
import { reportsAmong } from '../../people/find-employee.js';
import { todayOf } from '../../people/history.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { usualTypeField, yearField } from '../fields.js';
import { hasBalance, type LeaveType, loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { balanceOf } from '../ledger/balance.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { requestMessages } from '../requests/messages.js';
import { consoleMessages as messages } from './messages.js';
import { listLeaveBalancesExamples } from './list-leave-balances.examples.js';

const NAME = 'hr_list_leave_balances';
const FIGURES = ['entitled', 'used', 'pending', 'available'] as const;

const MOST_NAMED = 3;
const SORTS = ['name', 'staffNumber', 'available'] as const;
/** Balances are worked out this many people at a time, so that a large company's do not hold up other calls. */
const BATCH = 100;

const balanceSchema = z.object({
  employee: ownerSchema,
  entitled: z.number().nullable(),
  used: z.number(),
  pending: z.number(),
  available: z.number().nullable(),
});
type Row = z.infer<typeof balanceSchema>;

function buttons(employee: string, type: string, year: number, mayAdjust: boolean): FollowUpDraft[] {
  const account = { employee, type, year };
  return [
    ...(mayAdjust ? [{ label: messages.adjust(), tool: 'hr_adjust_leave_balance', arguments: account }] : []),
    { label: leaveMessages.ledgerTitle(), tool: 'hr_get_leave_ledger', arguments: account },
    { label: requestMessages.listTitle(), tool: 'hr_list_leave', arguments: { employee } },
  ];
}

const definition = defineTool({
  name: NAME,
  title: messages.balances(),
  description:
    "Balances of one type of leave in a year: for a manager those of the people below them, the most left first; for HR everyone's.",
  permission: ['manager', 'hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 52 },
  ...listLeaveBalancesExamples,
  input: z.object({
    type: usualTypeField,
    year: yearField,
    team: field.flag(messages.myTeam(), 'For HR: only the people below the caller').optional(),
    ...tableInput(SORTS, 'name'),
    sort: field
      .custom('paging', z.enum(SORTS.flatMap((key) => [key, `-${key}` as const])))(
        messages.order(),
        'By default -available for a team, else name',
      )
      .optional(),
  }),
  output: z.object({
    type: z.string(),
    typeName: z.string(),
    year: z.number(),
    sort: z.string(),
    mayAdjust: z.boolean(),
    balances: z.array(balanceSchema),
    ...pagingOutput,
  }),
  present({ type, typeName, year, sort, mayAdjust, balances, nextCursor }, { input }) {
    const subtitle = messages.balancesOf({ type: typeName, year: String(year) });
    const columns = [
      { label: peopleMessages.employee(), sort: 'name' },
      { label: messages.staffNumber(), sort: 'staffNumber' },
      ...FIGURES.map((figure) => ({
        label: leaveMessages[figure](),
        numeric: true,
        sort: figure === 'available' ? figure : undefined,
      })),
    ];
    const rows = balances.map(({ employee, ...figures }) => ({
      cells: [
        employee.name,
        employee.staffNumber,
        ...FIGURES.map((figure) => figures[figure]).map((days) =>
          days === null ? '–' : format.number(days),
        ),
      ],
      followUps: buttons(employee.staffNumber, type, year, mayAdjust),
    }));
    const top = sort === '-available' && !input.cursor ? balances.slice(0, MOST_NAMED) : [];
    const most = top.flatMap(({ employee: { name }, available }) =>
      available ? [messages.personLeft({ name, days: dayCount(available) })] : [],
    );
    return {
      text: most.length > 0 ? messages.mostLeft({ subtitle, people: format.list(most) }) : subtitle,
      card: {
        title: messages.balances(),
        subtitle,
        blocks: [{ type: 'table', columns, rows }],
        followUps: [
          ...(mayAdjust ? [{ label: messages.record(), tool: 'hr_record_leave', arguments: { type } }] : []),
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
});

async function balancesOf(
  { db, now }: Context,
  ids: string[],
  type: LeaveType,
  year: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    const employees = await loadEmployees(db, ids.slice(start, start + BATCH));
    const accountOf = await loadAccounts(db, employees);
    for (const employee of employees) {
      rows.push({
        employee,
        ...balanceOf(accountOf(employee, type), year, todayOf(employee, now).toString()),
        ...(!hasBalance(type) && { entitled: null, available: null }),
      });
    }
  }
  return rows;
}

@Injectable()
export class ListLeaveBalancesTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { db, now, caller } = context;
    const type = pickLeaveType(await loadLeaveTypes(db), input.type);
    const year = input.year ?? now.year;
    const isHr = hasRole(caller, 'hr');
    const teamOnly = !isHr || input.team;
    const sort = input.sort ?? (teamOnly ? '-available' : 'name');
    const window = tableWindow({ ...input, sort });
    const { sortBy, direction, skip, take } = window;
    const text = { contains: window.contains ?? '', mode: 'insensitive' } as const;
    // HR still has to settle a leaver's days, but they are no longer on a team.
    const employedSince = teamOnly ? now.toPlainDate().toString() : `${year}-01-01`;
    const found = await db.employee.findMany({
      where: {
        OR: [{ name: text }, { staffNumber: text }, { email: text }],
        employments: {
          some: {
            firstDay: { lte: toDateColumn(`${year}-12-31`) },
            OR: [{ lastDay: null }, { lastDay: { gte: toDateColumn(employedSince) } }],
          },
        },
      },
      select: { id: true },
      orderBy: [sortBy === 'available' ? { name: 'asc' } : { [sortBy]: direction }, { id: 'asc' }],
    });
    let ids = found.map(({ id }) => id);
    if (teamOnly) {
      const below = new Set(await reportsAmong(context, ids));
      ids = ids.filter((id) => below.has(id) && id !== caller.employeeId);
    }

    const sign = direction === 'asc' ? 1 : -1;
    const page =
      sortBy === 'available'
        ? (await balancesOf(context, ids, type, year))
            .toSorted((a, b) => sign * ((a.available ?? 0) - (b.available ?? 0)))
            .slice(skip, skip + take)
        : await balancesOf(context, ids.slice(skip, skip + take), type, year);
    const { rows: balances, nextCursor } = toTablePage(page, window);
    const typeName = type.name(caller.locale);
    return { year, sort, balances, nextCursor, typeName, type: type.code, mayAdjust: isHr };
  }
}

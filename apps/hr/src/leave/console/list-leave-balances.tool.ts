import {
  defineTool,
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
import { todayOf } from '../../people/history.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { usualTypeField, yearField } from '../fields.js';
import { hasBalance, loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { balanceOf } from '../ledger/balance.js';
import { messages as leaveMessages } from '../messages.js';
import { requestMessages } from '../requests/messages.js';
import { consoleMessages as messages } from './messages.js';

const NAME = 'hr_list_leave_balances';
const FIGURES = ['entitled', 'used', 'pending', 'available'] as const;

function buttons(employee: string, type: string, year: number): FollowUpDraft[] {
  return [
    { label: messages.adjust(), tool: 'hr_adjust_leave_balance', arguments: { employee, type, year } },
    { label: leaveMessages.ledgerTitle(), tool: 'hr_get_leave_ledger', arguments: { employee, type, year } },
    { label: requestMessages.listTitle(), tool: 'hr_list_leave', arguments: { employee } },
  ];
}

const definition = defineTool({
  name: NAME,
  title: messages.balances(),
  description: "Everyone's balance of one type of leave in a year.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  examples: {
    en: ["Show all employees' leave balances", 'Company-wide report of unused leave'],
    zh: ['查看全员假期余额', '全公司未休假统计'],
    pl: ['Pokaż salda urlopowe wszystkich pracowników', 'Raport niewykorzystanych urlopów w firmie'],
  },
  page: { group: 'admin', order: 52 },
  input: z.object({ type: usualTypeField, year: yearField, ...tableInput(['name', 'staffNumber'], 'name') }),
  output: z.object({
    type: z.string(),
    typeName: z.string(),
    year: z.number(),
    balances: z.array(
      z.object({
        employee: ownerSchema,
        entitled: z.number().nullable(),
        used: z.number(),
        pending: z.number(),
        available: z.number().nullable(),
      }),
    ),
    ...pagingOutput,
  }),
  present({ type, typeName, year, balances, nextCursor }, { input }) {
    const subtitle = messages.balancesOf({ type: typeName, year: String(year) });
    const columns = [
      { label: peopleMessages.employee(), sort: 'name' },
      { label: messages.staffNumber(), sort: 'staffNumber' },
      ...FIGURES.map((figure) => ({ label: leaveMessages[figure](), numeric: true })),
    ];
    const rows = balances.map(({ employee, ...figures }) => ({
      cells: [
        employee.name,
        employee.staffNumber,
        ...FIGURES.map((figure) => figures[figure]).map((days) =>
          days === null ? '–' : format.number(days),
        ),
      ],
      followUps: buttons(employee.staffNumber, type, year),
    }));
    return {
      text: subtitle,
      card: {
        title: messages.balances(),
        subtitle,
        blocks: [{ type: 'table', columns, rows }],
        followUps: [
          { label: messages.record(), tool: 'hr_record_leave', arguments: { type } },
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
});

@Injectable()
export class ListLeaveBalancesTool {
  @Tool(definition)
  async run(
    input: InputOf<typeof definition>,
    { db, now, caller }: Context,
  ): Promise<OutputOf<typeof definition>> {
    const type = pickLeaveType(await loadLeaveTypes(db), input.type);
    const year = input.year ?? now.year;
    const window = tableWindow(input);
    const text = { contains: window.contains ?? '', mode: 'insensitive' } as const;
    const found = await db.employee.findMany({
      where: {
        OR: [{ name: text }, { staffNumber: text }, { email: text }],
        employments: {
          some: {
            firstDay: { lte: toDateColumn(`${year}-12-31`) },
            OR: [{ lastDay: null }, { lastDay: { gte: toDateColumn(`${year}-01-01`) } }],
          },
        },
      },
      select: { id: true },
      orderBy: [{ [window.sortBy]: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const employees = await loadEmployees(
      db,
      rows.map(({ id }) => id),
    );
    const accountOf = await loadAccounts(db, employees);
    const balances = employees.map((employee) => ({
      employee,
      ...balanceOf(accountOf(employee, type), year, todayOf(employee, now).toString()),
      ...(!hasBalance(type) && { entitled: null, available: null }),
    }));
    return { year, balances, nextCursor, type: type.code, typeName: type.name(caller.locale) };
  }
}

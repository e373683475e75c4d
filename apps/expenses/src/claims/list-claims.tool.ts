import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { toAmount } from '@atrium/money';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { categories } from './categories.js';
import { toResult } from './claim.js';
import { claimListSchema, presentClaims, type Total } from './claims-view.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';
import { refuseBackwardRange } from './checks.js';
import { listClaimsPhrases } from './list-claims.phrases.js';

const listClaims = defineTool({
  name: TOOLS.list,
  title: messages.listClaims(),
  description:
    "Lists the caller's own expense claims, latest expense first, with each one's status and with totals.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 50 },
  examples: {
    en: [
      'Show my expense claims',
      'What is the status of my reimbursement?',
      'Was my hotel expense approved?',
      'List my expenses from last month',
      'Which of my claims are still pending?',
      'How much have I claimed this year?',
      'When do I get my money back for the flight?',
      'Have I been reimbursed yet?',
      'Were any of my expenses rejected?',
      'My expense history',
      'Did I already submit the dinner from last week?',
      'How much does the company still owe me for expenses?',
      'Check whether my last claim was paid out',
      'Has my lunch claim been paid?',
      'Did finance pay me back for the taxi?',
    ],
    zh: [
      '查看我的报销单',
      '我的报销到哪一步了',
      '酒店那笔报销批了吗',
      '列出我上个月的报销记录',
      '我还有哪些报销在审批中',
      '我今年一共报销了多少钱',
      '机票的报销款什么时候到账',
      '报销的钱打给我了吗',
      '我有被驳回的报销吗',
      '查一下报销进度',
      '上周的餐费我报过了没有',
      '我的费用申请是什么状态',
    ],
    pl: [
      'Pokaż moje wnioski o zwrot wydatków',
      'Jaki jest status mojego rozliczenia?',
      'Czy mój wydatek za hotel został zaakceptowany?',
      'Lista moich wydatków z zeszłego miesiąca',
      'Które moje wnioski o zwrot jeszcze czekają?',
      'Ile wydatków rozliczyłem w tym roku?',
      'Kiedy dostanę zwrot za bilet lotniczy?',
      'Czy zwrócono mi już koszty?',
      'Czy któryś z moich wydatków odrzucono?',
      'Historia moich rozliczeń',
      'Czy zgłosiłam już kolację z zeszłego tygodnia?',
      'Co z moim zwrotem kosztów?',
    ],
  },
  phrases: listClaimsPhrases,
  input: z.object({
    from: field.date(messages.from(), 'The first expense date', { direction: 'past' }).optional(),
    to: field.date(messages.to(), 'The last expense date', { direction: 'past', endOf: 'from' }).optional(),
    category: field
      .choice(messages.category(), 'Only this category', { choices: categories.choices })
      .optional(),
    status: field.choice(messages.status(), 'Only this status', { choices: statuses.choices }).optional(),
    ...tableInput(['date', 'amount', 'category', 'status'], '-date'),
  }),
  output: claimListSchema,
  present: (list, { input }) => presentClaims(list, input),
});

const COLUMNS = { date: 'spentOn', amount: 'homeAmount', category: 'category', status: 'status' };

/** Someone who has changed offices has claims in two home currencies, which are never added together. */
async function totalsOf(db: Db, where: Prisma.ClaimWhereInput): Promise<Total[]> {
  const groups = await db.claim.groupBy({
    where,
    by: ['status', 'homeCurrency'],
    orderBy: { homeCurrency: 'asc' },
    _count: { id: true, homeAmount: true },
    _sum: { homeAmount: true },
  });
  const rank = (status: string): number => statuses.choices.findIndex(({ value }) => value === status);
  return groups
    .toSorted((a, b) => rank(a.status) - rank(b.status))
    .map(({ status, homeCurrency, _count, _sum }) => ({
      status,
      count: _count.id,
      homeAmount: toAmount(_sum.homeAmount ?? '0', homeCurrency),
      homeCurrency,
      unconverted: _count.id - _count.homeAmount,
    }));
}

@Injectable()
export class ListClaims {
  @Tool(listClaims)
  async list(
    input: InputOf<typeof listClaims>,
    { db, employeeId }: Context,
  ): Promise<OutputOf<typeof listClaims>> {
    const { from, to, category, status } = input;
    refuseBackwardRange(from, to);
    const window = tableWindow(input);
    const { direction } = window;
    const anyStatus = {
      employeeId,
      category: category && categories.read(category),
      spentOn: { gte: from ? toDateColumn(from) : undefined, lte: to ? toDateColumn(to) : undefined },
      OR: window.contains
        ? ['description', 'merchant', 'project'].map((column) => ({
            [column]: { contains: window.contains, mode: 'insensitive' },
          }))
        : undefined,
    };
    const found = await db.claim.findMany({
      where: { ...anyStatus, status: status && statuses.read(status) },
      orderBy: [{ [COLUMNS[window.sortBy]]: direction }, { submittedAt: direction }, { id: direction }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    return { claims: rows.map(toResult), totals: await totalsOf(db, anyStatus), nextCursor };
  }
}

import { defineTool, tableInput, tableWindow, toTablePage } from '@atrium/mcp-kit';
import { toAmount } from '@atrium/money';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { claimsByAmount } from './by-amount.js';
import { categories } from './categories.js';
import { refuseBackwardRange } from './checks.js';
import { toResult } from './claim.js';
import { claimFilters } from './fields.js';
import { claimListSchema, presentClaims, type Total } from './list-claims.card.js';
import { listClaimsExamples } from './list-claims.examples.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';

const COLUMNS = { date: 'spentOn', category: 'category', status: 'status' };

export const listClaims = defineTool({
  name: TOOLS.list,
  title: messages.listClaims(),
  description:
    "Lists the caller's own expense claims, latest expense first, with each one's status and with totals.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 50 },
  ...listClaimsExamples,
  input: z.object({ ...claimFilters, ...tableInput(['date', 'amount', 'category', 'status'], '-date') }),
  output: claimListSchema,
  async run(input, context) {
    const { db, employeeId } = context;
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
    const where = { ...anyStatus, status: status && statuses.read(status) };
    const found =
      window.sortBy === 'amount'
        ? await claimsByAmount(context, where, window)
        : await db.claim.findMany({
            where,
            orderBy: [{ [COLUMNS[window.sortBy]]: direction }, { submittedAt: direction }, { id: direction }],
            skip: window.skip,
            take: window.take,
          });
    const { rows, nextCursor } = toTablePage(found, window);
    return { claims: rows.map(toResult), totals: await totalsOf(db, anyStatus), nextCursor };
  },
  present: (list, { input }) => presentClaims(list, input),
});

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

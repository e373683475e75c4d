import type { BlockDraft, CardDraft, Text } from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { z } from 'zod';
import { ownerSchema } from '../../people/employees.js';
import { dayCount, messages } from '../messages.js';
import { yearOf } from './ledger.js';

export const leaveBalanceSchema = z.object({
  employee: ownerSchema,
  year: z.number(),
  balances: z.array(
    z.object({
      type: z.string(),
      name: z.string(),
      /** Both are null for a type that has no balance to run out of. */
      entitled: z.number().nullable(),
      available: z.number().nullable(),
      paid: z.boolean(),
      carriedOver: z.number(),
      expiring: z.object({ days: z.number(), on: z.string() }).nullable(),
      used: z.number(),
      pending: z.number(),
      /** Once leave is booked in it, or it is near. It does not count on what will be carried over. */
      nextYear: z
        .object({
          year: z.number(),
          entitled: z.number(),
          available: z.number(),
          used: z.number(),
          pending: z.number(),
        })
        .optional(),
    }),
  ),
});
export type LeaveBalance = z.infer<typeof leaveBalanceSchema>;

function sentences({ employee, year, balances }: LeaveBalance, named: boolean): Message[] {
  const about = { name: employee.name, whose: named ? 'named' : 'own' };
  return balances.flatMap(({ name: type, available, used, pending, nextYear }) => {
    if (available === null) return used > 0 ? [messages.usedLine({ type, used: dayCount(used) })] : [];
    return [{ year, used, pending, available }, ...(nextYear ? [nextYear] : [])].map((line) =>
      messages.balanceLine({
        ...about,
        ...line,
        type,
        year: String(line.year),
        available: dayCount(line.available),
      }),
    );
  });
}

function expiryNotes({ year, balances }: LeaveBalance): Message[] {
  return balances.flatMap(({ name: type, expiring }) => {
    if (!expiring) return [];
    const values = {
      type,
      year: String(year),
      days: dayCount(expiring.days),
      date: format.date(expiring.on),
    };
    return [(yearOf(expiring.on) > year ? messages.expiringAtYearEnd : messages.expiring)(values)];
  });
}

function table({ balances }: LeaveBalance): BlockDraft {
  const figures = [messages.entitled(), messages.used(), messages.pending(), messages.available()];
  const lines = balances.flatMap((own) => {
    const { name: type, nextYear } = own;
    return nextYear
      ? [own, { ...nextYear, name: messages.typeInYear({ type, year: String(nextYear.year) }) }]
      : [own];
  });
  return {
    type: 'table',
    columns: [{ label: messages.type() }, ...figures.map((label) => ({ label, numeric: true }))],
    rows: lines.map(({ name, entitled, used, pending, available }) => ({
      cells: [
        name,
        entitled === null ? messages.noLimit() : format.number(entitled),
        format.number(used),
        format.number(pending),
        available === null ? '–' : format.number(available),
      ],
    })),
  };
}

export function presentBalance(balance: LeaveBalance, named: boolean): { text: Text; card: CardDraft } {
  const items = balance.balances.flatMap(({ name, available }) =>
    available === null ? [] : [{ label: name, value: dayCount(available) }],
  );
  return {
    text: (locale) =>
      joinSentences(
        [...sentences(balance, named), ...expiryNotes(balance)].map((sentence) => sentence(locale)),
        locale,
      ),
    card: {
      title: messages.balanceCard({ year: String(balance.year) }),
      subtitle: balance.employee.name,
      blocks: [
        { type: 'facts', layout: 'figures', items },
        table(balance),
        ...expiryNotes(balance).map((text) => ({ type: 'note' as const, tone: 'warning' as const, text })),
      ],
      followUps: [
        ...(named ? [] : [{ label: messages.requestTitle(), tool: 'hr_request_leave', arguments: {} }]),
        {
          label: messages.ledgerTitle(),
          tool: 'hr_get_leave_ledger',
          arguments: { year: balance.year, ...(named && { employee: balance.employee.staffNumber }) },
        },
      ],
    },
  };
}

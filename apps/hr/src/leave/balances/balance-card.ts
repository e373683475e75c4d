import { type BlockDraft, button, note, type Presentation, table, type Text } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { ownerSchema } from '../../people/employees.js';
import { yearOf } from '../ledger/ledger.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { messages } from './messages.js';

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

function balanceLines({ employee, year, balances }: LeaveBalance, named: boolean): Message[] {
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

function balanceTable({ balances }: LeaveBalance): BlockDraft {
  const lines = balances.flatMap((own) => {
    const { name: type, nextYear } = own;
    return nextYear
      ? [own, { ...nextYear, name: messages.typeInYear({ type, year: String(nextYear.year) }) }]
      : [own];
  });
  const days = (count: number | null, otherwise: Text): Text =>
    count === null ? otherwise : format.number(count);
  return table(lines, [
    { label: leaveMessages.type(), cell: ({ name }) => name },
    {
      label: leaveMessages.entitled(),
      cell: ({ entitled }) => days(entitled, leaveMessages.noLimit()),
      numeric: true,
    },
    { label: leaveMessages.used(), cell: ({ used }) => format.number(used), numeric: true },
    { label: leaveMessages.pending(), cell: ({ pending }) => format.number(pending), numeric: true },
    { label: leaveMessages.available(), cell: ({ available }) => days(available, '–'), numeric: true },
  ]);
}

export function presentBalance(balance: LeaveBalance, named: boolean): Presentation {
  const items = balance.balances.flatMap(({ name, available }) =>
    available === null ? [] : [{ label: name, value: dayCount(available) }],
  );
  return {
    text: sentences(...balanceLines(balance, named), ...expiryNotes(balance)),
    card: {
      title: messages.balanceCard({ year: String(balance.year) }),
      subtitle: balance.employee.name,
      blocks: [
        { type: 'facts', layout: 'figures', items },
        balanceTable(balance),
        ...expiryNotes(balance).map((text) => note(text, 'warning')),
      ],
      followUps: [
        ...(named ? [] : [button(leaveMessages.requestTitle(), 'hr_request_leave')]),
        button(messages.ledgerTitle(), 'hr_get_leave_ledger', {
          year: balance.year,
          ...(named && { employee: balance.employee.staffNumber }),
        }),
      ],
    },
  };
}

import { button, defineList, note, pageOf } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ownerSchema } from '../../people/employees.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { datesOf } from '../requests/messages.js';
import { messages } from './messages.js';
import { stalePeople } from './review-job.js';
import { listExamples } from './stale-leave.examples.js';
import { costOf } from './stored-charges.js';

export const listStaleLeave = defineList({
  name: 'hr_list_stale_leave',
  title: messages.staleLeave(),
  description:
    'Leave from before an upgrade that charges other days than its calendar, schedule and employment give.',
  permission: ['hr'],
  atriumOnly: true,
  ...listExamples,
  page: { group: 'admin', order: 54 },
  output: {
    total: z.number(),
    requests: z.array(
      z.object({
        id: z.string(),
        employee: ownerSchema,
        typeName: z.string(),
        from: z.string(),
        to: z.string(),
        days: z.number(),
        rightDays: z.number(),
      }),
    ),
  },
  rows: 'requests',
  columns: [
    {
      label: peopleMessages.employee(),
      cell: ({ employee }) => employee.name,
      person: ({ employee }) => employee.staffNumber,
    },
    { label: leaveMessages.type(), cell: ({ typeName }) => typeName },
    { label: leaveMessages.dates(), cell: datesOf },
    { label: messages.charged(), cell: ({ days }) => dayCount(days), numeric: true },
    { label: messages.shouldBe(), cell: ({ rightDays }) => dayCount(rightDays), numeric: true },
  ],
  rowButtons: ({ employee }) => [
    button(messages.correct(), 'hr_correct_stale_leave', { employee: employee.staffNumber }),
  ],
  buttons: ({ total }) => [total > 0 && button(messages.correctAll(), 'hr_correct_stale_leave')],
  text: ({ total }) => messages.staleFound({ count: total }),
  blocks: (rows, { total }) => [note(messages.staleFound({ count: total })), total > 0 && rows],
  async load(query, context) {
    const all = (await stalePeople(context)).flatMap(({ employee, recharges }) =>
      recharges.map((recharge) => {
        const { id, type, from, to } = recharge.request;
        return {
          id,
          employee,
          typeName: type.name(context.caller.locale),
          from: from.toString(),
          to: to.toString(),
          days: costOf(recharge.request),
          rightDays: costOf(recharge),
        };
      }),
    );
    return { total: all.length, requests: pageOf(all, query) };
  },
});

import { button, defineList } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { messages as attendanceMessages } from '../attendance/messages.js';
import { messages as common } from '../common/messages.js';
import { ownRecord } from '../people/find-employee.js';
import { correctionSchema } from './correction-view.js';
import { inputOf } from './corrections.js';
import { listCorrectionsExamples } from './list-corrections.examples.js';
import { messages } from './messages.js';

export const listCorrections = defineList({
  name: 'hr_list_corrections',
  title: attendanceMessages.myCorrections(),
  description: "The user's own attendance corrections with their statuses, the latest day first.",
  permission: ['employee'],
  atriumOnly: true,
  page: { group: 'own', order: 6 },
  ...listCorrectionsExamples,
  output: {
    corrections: z.array(
      correctionSchema
        .pick({ id: true, date: true, status: true, reason: true, note: true })
        .extend({ clockIn: z.string().nullable(), clockOut: z.string().nullable() }),
    ),
  },
  rows: 'corrections',
  columns: [
    { label: common.date(), cell: ({ date }) => format.date(date) },
    { label: messages.clockIn(), cell: ({ clockIn }) => clockIn },
    { label: messages.clockOut(), cell: ({ clockOut }) => clockOut },
    { label: messages.reason(), cell: ({ reason }) => reason },
    {
      label: attendanceMessages.status(),
      cell: ({ status }) => messages[status](),
      status: ({ status }) => status,
    },
    { label: messages.comment(), cell: ({ note }) => note },
  ],
  rowButtons: ({ id, status, date, clockIn, clockOut, reason }) =>
    status === 'pending'
      ? [
          button(common.edit(), 'hr_request_correction', { date, clockIn, clockOut, reason }),
          button(messages.withdraw(), 'hr_withdraw_correction', { id }),
        ]
      : [],
  buttons: () => [button(messages.request(), 'hr_request_correction')],
  async load({ skip, take }, context) {
    const employee = await ownRecord(context);
    const rows = await context.db.correction.findMany({
      where: { employeeId: employee.id },
      orderBy: [{ date: 'desc' }, { requestedAt: 'desc' }, { id: 'asc' }],
      skip,
      take,
    });
    return { corrections: rows.map((row) => ({ ...row, ...inputOf(row, employee) })) };
  },
});

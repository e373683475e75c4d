import {
  defineTool,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { messages as attendance } from '../attendance/messages.js';
import type { Context } from '../db.js';
import { button, listCard, table } from '../organisation/cards.js';
import { messages as common } from '../organisation/messages.js';
import { ownRecord } from '../people/find-employee.js';
import { correctionSchema } from './correction-view.js';
import { wishOf } from './corrections.js';
import { messages } from './messages.js';
import { listCorrectionsExamples } from './list-corrections.examples.js';

const definition = defineTool({
  name: 'hr_list_corrections',
  title: attendance.myCorrections(),
  description: "The user's own attendance corrections with their statuses, the latest day first.",
  permission: ['employee'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'own', order: 6 },
  ...listCorrectionsExamples,
  input: z.object(pagingInput),
  output: z.object({
    corrections: z.array(
      correctionSchema
        .pick({ id: true, date: true, status: true, reason: true, note: true })
        .extend({ clockIn: z.string().nullable(), clockOut: z.string().nullable() }),
    ),
    ...pagingOutput,
  }),
  present: ({ corrections, nextCursor }, { input }) =>
    listCard(
      attendance.myCorrections(),
      corrections.length,
      table(
        corrections,
        [
          { label: common.date(), cell: ({ date }) => format.date(date) },
          { label: messages.clockIn(), cell: ({ clockIn }) => clockIn },
          { label: messages.clockOut(), cell: ({ clockOut }) => clockOut },
          { label: messages.reason(), cell: ({ reason }) => reason },
          { label: attendance.status(), cell: ({ status }) => messages[status]() },
          { label: messages.comment(), cell: ({ note }) => note },
        ],
        ({ id, status, date, clockIn, clockOut, reason }) =>
          status === 'pending'
            ? [
                button(common.edit(), 'hr_request_correction', { date, clockIn, clockOut, reason }),
                button(messages.withdraw(), 'hr_withdraw_correction', { id }),
              ]
            : [],
      ),
      [
        button(messages.request(), 'hr_request_correction'),
        ...showMore('hr_list_corrections', input, nextCursor),
      ],
    ),
});

@Injectable()
export class ListCorrectionsTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const employee = await ownRecord(context);
    const window = tableWindow({ ...input, sort: 'date' });
    const found = await context.db.correction.findMany({
      where: { employeeId: employee.id },
      orderBy: [{ date: 'desc' }, { requestedAt: 'desc' }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const corrections = rows.map((row) => ({ ...row, ...wishOf(row, employee) }));
    return { corrections, nextCursor };
  }
}

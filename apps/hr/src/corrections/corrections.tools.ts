import { decisionInput, defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages as common } from '../organisation/messages.js';
import { findEmployee } from '../people/find-employee.js';
import { messages as people } from '../people/messages.js';
import { correctionSchema, type CorrectionView, presentCorrection } from './correction-view.js';
import { Corrections, DECIDE_TOOL } from './corrections.js';
import { messages } from './messages.js';
import {
  correctAttendanceExamples,
  decideCorrectionExamples,
  requestCorrectionExamples,
  withdrawCorrectionExamples,
} from './corrections.examples.js';

const wish = {
  date: field.date(common.date(), 'The working day. A night shift counts on the day that it began.', {
    direction: 'past',
  }),
  clockIn: field
    .time(messages.clockIn(), 'HH:mm at which work began. Leave out if that punch is right.')
    .optional(),
  clockOut: field
    .time(messages.clockOut(), 'HH:mm at which work ended. Leave out if that punch is right.', {
      endOf: 'clockIn',
    })
    .optional(),
};
const shown = { output: correctionSchema, present: presentCorrection };

const request = defineTool({
  name: 'hr_request_correction',
  title: messages.request(),
  description:
    "Asks the user's manager to correct one day's attendance after a forgotten or wrong punch, with the " +
    'time at which work really began or ended. Asking again for a day replaces the earlier request.',
  permission: ['employee'],
  effect: 'add',
  ...requestCorrectionExamples,
  input: z.object({ ...wish, reason: field.text(messages.reason(), 'Why, if the user said').optional() }),
  ...shown,
});

const decide = defineTool({
  name: DECIDE_TOOL,
  title: messages.decide(),
  description: "Approves or rejects someone's attendance correction.",
  permission: ['manager', 'delegate', 'hr'],
  effect: 'change',
  ...decideCorrectionExamples,
  input: z.object(decisionInput),
  resolved: ({ revision }) => ({ revision }),
  ...shown,
});

const withdraw = defineTool({
  name: 'hr_withdraw_correction',
  title: messages.withdrawTitle(),
  description: "Withdraws the user's own attendance correction while it waits.",
  permission: ['employee'],
  effect: 'change',
  atriumOnly: true,
  ...withdrawCorrectionExamples,
  input: z.object({ id: field.record(messages.correction(), 'Its id', { listedBy: 'hr_list_corrections' }) }),
  ...shown,
});

const correct = defineTool({
  name: 'hr_correct_attendance',
  title: messages.correct(),
  description:
    "Corrects one day of someone else's attendance at once, such as a missing punch, and tells them.",
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...correctAttendanceExamples,
  input: z.object({
    employee: field.employee(people.employee(), 'An email, staff number or name'),
    ...wish,
    reason: field.text(messages.reason(), 'The person sees it'),
  }),
  ...shown,
});

@Injectable()
export class CorrectionTools {
  constructor(private readonly corrections: Corrections) {}

  @Tool(request)
  request(input: InputOf<typeof request>, context: Context): Promise<CorrectionView> {
    return this.corrections.request(context, input);
  }

  @Tool(decide)
  decide(input: InputOf<typeof decide>, context: Context): Promise<CorrectionView> {
    return this.corrections.decide(context, input);
  }

  @Tool(withdraw)
  withdraw({ id }: InputOf<typeof withdraw>, context: Context): Promise<CorrectionView> {
    return this.corrections.withdraw(context, id);
  }

  @Tool(correct)
  async correct(input: InputOf<typeof correct>, context: Context): Promise<CorrectionView> {
    const employee = await findEmployee(context, { records: 'time', tool: correct.name, input });
    return this.corrections.correct(context, employee, input);
  }
}

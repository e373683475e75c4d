import { decisionButtons, defineTool, field, Workflow } from '@atrium/mcp-kit';
import { z } from 'zod';
import { todayOf } from '../calendar/history.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { dayFields } from './corrected-times.js';
import { correctionSchema, presentCorrection, summaryOf } from './correction-view.js';
import { requestCorrectionExamples } from './corrections.examples.js';
import { corrections, inputOf, pendingOn, storeCorrection } from './corrections.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const NAME = 'hr_request_correction';
const MOST_DAYS_BACK = 92;

export const requestCorrection = defineTool({
  name: NAME,
  title: messages.request(),
  description:
    "Asks the user's manager to correct one day's attendance after a forgotten or wrong punch, with the " +
    'time at which work really began or ended. Asking again for a day replaces the earlier request.',
  permission: ['employee'],
  effect: 'add',
  ...requestCorrectionExamples,
  input: z.object({
    ...dayFields,
    reason: field.text(messages.reason(), 'Why, if the user said').optional(),
  }),
  output: correctionSchema,
  present: presentCorrection,
  inject: { workflow: Workflow },
  async run(input, context, { workflow }) {
    const { db } = context;
    const employee = await ownRecord(context);
    if (todayOf(employee, context.confirmedAt).since(input.date).days > MOST_DAYS_BACK)
      throw refuse.tooOld({ days: MOST_DAYS_BACK });
    await lockEmployee(db, employee.id);
    const earlier = await db.correction.findFirst({ where: pendingOn(employee, input.date) });
    const correction = await storeCorrection(context, employee, input);
    if (earlier) context.undoWith(NAME, inputOf(earlier, employee));
    else context.undoWith('hr_withdraw_correction', { id: correction.id });
    await workflow.notifyDeciders(context, corrections, employee.id, {
      text: messages.asks({ name: employee.name, summary: summaryOf(correction) }),
      followUps: decisionButtons(corrections.decideWith, correction),
    });
    return correction;
  },
});

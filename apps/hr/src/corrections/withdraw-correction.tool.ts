import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ownRecord } from '../people/find-employee.js';
import { correctionSchema, presentCorrection } from './correction-view.js';
import { withdrawCorrectionExamples } from './corrections.examples.js';
import { closeCorrection, corrections, inputOf } from './corrections.js';
import { messages } from './messages.js';

export const withdrawCorrection = corrections.move('withdraw', {
  name: 'hr_withdraw_correction',
  title: messages.withdrawTitle(),
  description: "Withdraws the user's own attendance correction while it waits.",
  permission: ['employee'],
  atriumOnly: true,
  ...withdrawCorrectionExamples,
  input: z.object({ id: field.record(messages.correction(), 'Its id', { listedBy: 'hr_list_corrections' }) }),
  output: correctionSchema,
  present: presentCorrection,
  async run(_input, context, { request }) {
    context.undoWith('hr_request_correction', inputOf(request, await ownRecord(context)));
    return closeCorrection(context, request, 'withdrawn');
  },
});

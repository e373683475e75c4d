import { Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { correctionSchema, presentCorrection } from './correction-view.js';
import { decideCorrectionExamples } from './corrections.examples.js';
import { closeCorrection, corrections } from './corrections.js';
import { messages } from './messages.js';

export const decideCorrection = corrections.decide({
  title: messages.decide(),
  description: "Approves or rejects someone's attendance correction.",
  ...decideCorrectionExamples,
  resolved: ({ revision }) => ({ revision }),
  output: correctionSchema,
  present: presentCorrection,
  inject: { notifier: Notifier },
  async run({ decision, note }, context, { request, notifier }) {
    const status = decision === 'approve' ? 'approved' : 'rejected';
    const correction = await closeCorrection(context, request, status, note);
    const summary = messages.outcome({ status, date: format.date(correction.date) });
    const text = note ? messages.withReason({ summary, reason: note }) : summary;
    await notifier.send(context.db, { kind: 'decision', employeeIds: [request.employeeId], text });
    return correction;
  },
});

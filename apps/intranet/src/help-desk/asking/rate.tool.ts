import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { lockRequest } from '../requests/access.js';
import { buttons, ownRequestId, TOOLS } from '../requests/buttons.js';
import { changeCard } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { refuse } from '../requests/refusals.js';
import { ANSWERS, summarySchema, termsOf } from '../requests/summary.js';
import { messages } from './messages.js';

const RATINGS = ['5', '4', '3', '2', '1'];

export const rateRequest = defineTool({
  name: TOOLS.rate,
  title: messages.rateRequest(),
  description: "Rates the help on the caller's own request. A later rating replaces it.",
  permission: ['employee'],
  effect: 'change',
  atriumOnly: true,
  input: z.object({
    id: ownRequestId,
    rating: field.custom('choice', z.number().int().min(1).max(5))(
      requestMessages.rating(),
      '5 is the best',
      {
        choices: RATINGS.map((value) => ({ value, label: messages.stars({ rating: value }) })),
      },
    ),
    comment: field.longText(messages.comment(), 'For the handlers').optional(),
  }),
  output: summarySchema.extend({ rating: z.number() }),
  terms: termsOf,
  inject: { desk: Desk },
  async run({ id, rating, comment }, context, { desk }) {
    const before = await lockRequest(context, id, 'asker');
    const answers = await context.db.helpEntry.count({ where: { requestId: id, kind: { in: ANSWERS } } });
    if (answers === 0) throw refuse.noAnswerYet();
    const text = `${'★'.repeat(rating).padEnd(RATINGS.length, '☆')} ${comment ?? ''}`.trim();
    const request = await desk.record(context, before, { kind: 'rated', text, data: { rating } });
    return { ...(await desk.summarize(context, request)), rating };
  },
  present: (request, { preview, input }) => ({
    text: preview ? messages.proposeRating() : messages.rated(),
    card: changeCard(messages.rateRequest(), request, {
      more: [[requestMessages.rating(), messages.stars({ rating: String(request.rating) })]],
      text: input.comment,
      hint: messages.ratingIsSeen(),
      followUps: [request.status === 'answered' && buttons.closeOrReopen(request)],
    }),
  }),
});

import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { lockRequest } from '../requests/access.js';
import { lastAnswerOf } from '../requests/answers.js';
import { buttons, ownRequestId, TOOLS } from '../requests/buttons.js';
import { changeCard } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { refuse } from '../requests/refusals.js';
import { summarySchema, termsOf } from '../requests/summary.js';
import { rateExamples } from './follow.examples.js';
import { messages } from './messages.js';

/** Each with how it is spelt out. */
const RATINGS: Record<string, string[]> = {
  5: ['five', '五星', '五分', '五颗星', '满分', 'pięć', 'piątkę'],
  4: ['four', '四星', '四分', '四颗星', 'cztery', 'czwórkę'],
  3: ['three', '三星', '三分', '三颗星', 'trzy', 'trójkę'],
  2: ['two', '两星', '二星', '两分', '二分', '两颗星', 'dwie gwiazdki', 'dwa', 'dwójkę'],
  1: ['one star', '一星', '一分', '一颗星', 'jedną gwiazdkę', 'jeden', 'jedynkę'],
};
const BEST = 5;
const AFTER_DIGIT = ['', 'stars', 'gwiazdki', '星', '分', `/${BEST}`, `out of ${BEST}`, `na ${BEST}`];

const choices = Object.entries(RATINGS)
  .toReversed()
  .map(([value, spelt]) => ({
    value,
    label: messages.stars({ rating: value }),
    words: [...spelt, ...AFTER_DIGIT.map((words) => `${value} ${words}`.trim())],
  }));

export const rateRequest = defineTool({
  name: TOOLS.rate,
  title: messages.rateRequest(),
  description: "Rates the help on the caller's own request. A later rating replaces it.",
  permission: ['employee'],
  effect: 'change',
  atriumOnly: true,
  ...rateExamples,
  input: z.object({
    id: ownRequestId,
    rating: field.custom('choice', z.number().int().min(1).max(BEST))(
      requestMessages.rating(),
      '5 is the best',
      { suggestions: () => Promise.resolve(choices) },
    ),
    comment: field.longText(messages.comment(), 'For the handlers').optional(),
  }),
  output: summarySchema.extend({ rating: z.number() }),
  terms: termsOf,
  inject: { desk: Desk },
  async run({ id, rating, comment }, context, { desk }) {
    const before = await lockRequest(context, id, 'asker');
    if ((await lastAnswerOf(context.db, id)) === undefined) throw refuse.noAnswerYet();
    const text = `${'★'.repeat(rating).padEnd(BEST, '☆')} ${comment ?? ''}`.trim();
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

import { defineTool, field } from '@atrium/mcp-kit';
import { sentences } from '@atrium/messages';
import { z } from 'zod';
import { lockRequest } from './access.js';
import { lastAnswerOf } from './answers.js';
import { buttons, requestId, TOOLS } from './buttons.js';
import { changeCard } from './change-card.js';
import { Desk } from './desk.js';
import { messages } from './messages.js';
import { Notices } from './notices.js';
import { refuse } from './refusals.js';
import { closeRequestExamples, reopenRequestExamples } from './request.examples.js';
import { aboutOf, summarySchema, termsOf } from './summary.js';

const shared = {
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  terms: termsOf,
  inject: { desk: Desk, notices: Notices },
} as const;

export const closeRequest = defineTool({
  ...shared,
  name: TOOLS.close,
  title: messages.close(),
  description: 'Closes a help desk request that is solved or no longer needed.',
  ...closeRequestExamples,
  input: z.object({ id: requestId }),
  output: summarySchema.extend({ mayRate: z.boolean() }),
  async run({ id }, context, { desk, notices }) {
    const request = await lockRequest(context, id);
    const { status, side, number, text } = request;
    if (status === 'closed') throw refuse.closed();
    const closed = await desk.record(context, request, { kind: 'closed', status: 'closed' });
    const isRatable = request.rating === null && (await lastAnswerOf(context.db, id)) !== undefined;

    const notice = messages.isClosed({ number, about: aboutOf(text) });
    if (side === 'handler') {
      if (status === 'open') context.warn(messages.unanswered());
      const more = [buttons.closeOrReopen(closed), ...(isRatable ? [buttons.rate(closed)] : [])];
      await notices.toAsker(context, closed, notice, more);
    } else if (status === 'open' && request.assigneeId) await notices.toHandlers(context, closed, notice);
    if (status === 'open') context.undoWith(TOOLS.reopen, { id });
    return { ...(await desk.summarize(context, closed)), mayRate: isRatable && side === 'asker' };
  },
  present: (request, { preview }) => ({
    text: (preview ? messages.proposeClosing : messages.isClosed)({
      number: request.number,
      about: request.about,
    }),
    card: changeCard(messages.close(), request, { followUps: [request.mayRate && buttons.rate(request)] }),
  }),
});

export const reopenRequest = defineTool({
  ...shared,
  name: TOOLS.reopen,
  title: messages.reopenRequest(),
  description: 'Hands a closed or answered help desk request back to its handlers.',
  ...reopenRequestExamples,
  input: z.object({
    id: requestId,
    message: field.message(messages.message(), 'Why; both sides read it').optional(),
  }),
  output: summarySchema,
  async run({ id, message }, context, { desk, notices }) {
    const request = await lockRequest(context, id);
    if (request.status === 'open') throw refuse.notClosed();
    const reopened = await desk.record(context, request, { kind: 'reopened', text: message, status: 'open' });
    const notice = sentences(
      messages.isOpenAgain({ number: request.number, about: aboutOf(request.text) }),
      message !== undefined && (() => message),
    );
    if (request.side === 'asker') await notices.toHandlers(context, reopened, notice);
    else await notices.toAsker(context, reopened, notice);
    if (request.status === 'closed') context.undoWith(TOOLS.close, { id });
    return desk.summarize(context, reopened);
  },
  present: (request, { preview, input }) => ({
    text: (preview ? messages.proposeReopening : messages.isOpenAgain)({
      number: request.number,
      about: request.about,
    }),
    card: changeCard(messages.reopenRequest(), request, { text: input.message }),
  }),
});

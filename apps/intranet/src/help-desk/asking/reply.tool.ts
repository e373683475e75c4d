import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { lockRequest } from '../requests/access.js';
import { attachmentFields } from '../requests/attachments.js';
import { requestId, TOOLS } from '../requests/buttons.js';
import { changeCard } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { Notices } from '../requests/notices.js';
import { summarySchema, termsOf } from '../requests/summary.js';
import { replyExamples } from './follow.examples.js';
import { messages } from './messages.js';

export const replyToRequest = defineTool({
  name: TOOLS.reply,
  title: messages.replyToRequest(),
  description:
    "Adds a message or a file to the caller's own help desk request. On one that they handle, it is an answer.",
  permission: ['employee'],
  effect: 'add',
  atriumOnly: true,
  ...replyExamples,
  input: z.object({
    id: requestId,
    message: field.message(requestMessages.message(), "In the caller's own words"),
    ...attachmentFields,
  }),
  output: summarySchema.extend({
    message: z.string(),
    attachments: z.array(z.string()),
    isAnswer: z.boolean(),
  }),
  terms: termsOf,
  inject: { desk: Desk, notices: Notices },
  async run({ id, message: text, ...attached }, context, { desk, notices }) {
    const before = await lockRequest(context, id);
    const isAnswer = before.side === 'handler';
    if (!isAnswer && before.status === 'closed') context.warn(messages.reopens());
    const request = isAnswer
      ? await desk.answer(context, before, text, { attached })
      : await desk.record(context, before, { kind: 'reply', text, attached, status: 'open' });
    const summary = await desk.summarize(context, request);
    const notice = requestMessages.writes({ name: summary.asker, number: request.number, text });
    if (!isAnswer) await notices.toHandlers(context, request, notice);
    return { ...summary, message: text, attachments: request.filenames, isAnswer };
  },
  present({ message: text, attachments, isAnswer, ...request }, { preview }) {
    const { number, queueName: queue, asker: name } = request;
    return {
      text: isAnswer
        ? (preview ? requestMessages.proposeAnswer : requestMessages.answered)({ name })
        : (preview ? messages.proposeReply : messages.replied)({ number, queue }),
      card: changeCard(messages.replyToRequest(), request, {
        text,
        attachments,
        hint: isAnswer && requestMessages.readByAsker({ name }),
      }),
    };
  },
});

import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { HANDLERS } from '../queues/queues.js';
import { lockRequest } from '../requests/access.js';
import { attachmentFields } from '../requests/attachments.js';
import { buttons, inboxRequestId, TOOLS } from '../requests/buttons.js';
import { changeCard } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { entryOf, entrySchema, publishButton } from '../requests/handbook-entry.js';
import { messages as requestMessages } from '../requests/messages.js';
import { refuse } from '../requests/refusals.js';
import { statusText, summarySchema, termsOf } from '../requests/summary.js';
import { answerExamples, noteExamples } from './handling.examples.js';
import { messages } from './messages.js';

export const answerRequest = defineTool({
  name: TOOLS.answer,
  title: messages.answerRequest(),
  description: "Answers someone's help desk request. The asker is notified.",
  permission: HANDLERS,
  effect: 'add',
  atriumOnly: true,
  ...answerExamples,
  input: z.object({
    id: inboxRequestId,
    status: field.record(requestMessages.status(), 'Its status as it was listed').optional(),
    answer: field.message(messages.answer(), 'As the asker will read it'),
    close: field.flag(messages.andClose(), 'It settles the request').optional(),
    ...attachmentFields,
  }),
  output: summarySchema.extend({
    answer: z.string(),
    attachments: z.array(z.string()),
    handbookEntry: entrySchema,
  }),
  terms: termsOf,
  inject: { desk: Desk, directory: Directory },
  async run({ id, status, answer, close, ...attached }, context, { desk, directory }) {
    const before = await lockRequest(context, id, 'handler');
    // All of a queue's handlers get the same button.
    if (status === 'open' && before.status !== 'open')
      throw refuse.alreadyAnswered({}, { alternatives: [buttons.view(before)] });
    const request = await desk.answer(context, before, answer, { attached, closes: close });
    return {
      ...(await desk.summarize(context, request)),
      answer,
      attachments: request.filenames,
      handbookEntry: await entryOf(context.db, directory, request, answer),
    };
  },
  present: ({ answer: text, attachments, handbookEntry, ...request }, { preview }) => ({
    text: (preview ? requestMessages.proposeAnswer : requestMessages.answered)({ name: request.asker }),
    card: changeCard(messages.answerRequest(), request, {
      text,
      attachments,
      more: [[requestMessages.status(), request.status === 'closed' && statusText(request)]],
      hint: requestMessages.readByAsker({ name: request.asker }),
      followUps: [publishButton(request.id, handbookEntry)],
    }),
  }),
});

export const noteRequest = defineTool({
  name: TOOLS.note,
  title: messages.noteRequest(),
  description: "Adds a note to a help desk request that only its queue's handlers see, and never the asker.",
  permission: HANDLERS,
  effect: 'add',
  atriumOnly: true,
  ...noteExamples,
  input: z.object({ id: inboxRequestId, text: field.message(messages.note(), 'For the other handlers') }),
  output: summarySchema.extend({ text: z.string() }),
  terms: termsOf,
  inject: { desk: Desk },
  async run({ id, text }, context, { desk }) {
    const request = await desk.record(context, await lockRequest(context, id, 'handler'), {
      kind: 'note',
      text,
    });
    return { ...(await desk.summarize(context, request)), text };
  },
  present: ({ text, ...request }, { preview }) => ({
    text: (preview ? messages.proposeNote : messages.noted)({ number: request.number }),
    card: changeCard(messages.noteRequest(), request, {
      text,
      hint: messages.readByQueue({ queue: request.queueName }),
    }),
  }),
});

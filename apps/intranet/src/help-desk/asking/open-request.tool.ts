import { MAX_MESSAGE_LENGTH } from '@atrium/contracts';
import { compact, defineTool, facts, field, note } from '@atrium/mcp-kit';
import { sentences } from '@atrium/messages';
import { z } from 'zod';
import { Handlers } from '../queues/handlers.js';
import { holdQueues } from '../queues/lock.js';
import { queueField, readersSchema, readersText } from '../queues/queues.js';
import { Teams } from '../queues/teams.js';
import { attachmentFields } from '../requests/attachments.js';
import { buttons, TOOLS } from '../requests/buttons.js';
import { attachmentsFact } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { momentText, summarySchema } from '../requests/summary.js';
import { chosenSchema, Dispatch } from '../routing/dispatch.js';
import { messages } from './messages.js';
import { openRequestExamples } from './open-request.examples.js';

export const openRequest = defineTool({
  name: TOOLS.open,
  title: requestMessages.newRequest(),
  description:
    'Hands a fault, a need or an unanswered question to the people in IT, facilities or HR, who answer later. Use it when no other tool can help.',
  permission: ['employee'],
  effect: 'add',
  ...openRequestExamples,
  input: z.object({
    message: field.custom('message', z.string().trim().min(1).max(MAX_MESSAGE_LENGTH))(
      requestMessages.message(),
      "The caller's whole message, in their own words",
      { lastResort: true, answeredBy: 'intranet_search_handbook' },
    ),
    queue: queueField('Leave it out unless the caller names one').optional(),
    ...attachmentFields,
  }),
  output: summarySchema.extend({
    message: z.string(),
    attachments: z.array(z.string()),
    readers: readersSchema,
    chosen: chosenSchema,
    unstaffed: z.boolean(),
  }),
  resolved: ({ queue }) => ({ queue }),
  terms: ({ queue, message, attachments, readers }) => ({ queue, message, attachments, readers }),
  inject: { desk: Desk, dispatch: Dispatch, handlers: Handlers, teams: Teams },
  async run({ message, queue: named, ...attached }, context, { desk, dispatch, handlers, teams }) {
    const { db, employeeId, now } = context;
    await holdQueues(db);
    const { queue, chosen } = await dispatch.choose(context, message, named);
    const request = await desk.open(context, queue, message, attached);
    context.undoWith(TOOLS.close, { id: request.id });
    return {
      ...(await desk.summarize(context, request)),
      message,
      attachments: request.filenames,
      readers: await handlers.readersOf(db, queue, now.toInstant()),
      chosen,
      unstaffed: (await teams.of(db, queue, now.toInstant())).hasNobody(employeeId),
    };
  },
  present(request, { preview }) {
    const { number, queueName: queue, dueAt, chosen } = request;
    const hint = sentences(
      messages.whoSees({ readers: readersText(request.readers) }),
      preview && chosen === 'by_description' && messages.routed(),
      preview && chosen === 'by_default' && messages.unrouted(),
      preview && chosen === 'as_stand_in' && messages.standsIn({ queue }),
    );
    return {
      text: preview ? messages.propose({ queue }) : messages.opened({ number, queue }),
      card: {
        title: requestMessages.newRequest(),
        blocks: compact([
          facts([
            [messages.to(), queue],
            [requestMessages.due(), dueAt !== null && momentText(dueAt)],
            attachmentsFact(request.attachments),
          ]),
          note(request.message),
          note(hint, 'info'),
          request.unstaffed && note(requestMessages.nobodyElse({ queue }), 'warning'),
        ]),
        followUps: [buttons.view(request), buttons.reply(request)],
      },
    };
  },
});

import { MAX_MESSAGE_LENGTH } from '@atrium/contracts';
import { defineTool, facts, field, note } from '@atrium/mcp-kit';
import { sentences } from '@atrium/messages';
import { z } from 'zod';
import { Handlers } from '../queues/handlers.js';
import { activeQueues, queueCalled, queueField, readersSchema, readersText } from '../queues/queues.js';
import { attachmentFields } from '../requests/attachments.js';
import { buttons, TOOLS } from '../requests/buttons.js';
import { attachmentsFact } from '../requests/change-card.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { momentText, summarySchema } from '../requests/summary.js';
import { Router } from '../routing/router.js';
import { messages } from './messages.js';
import { openRequestExamples } from './open-request.examples.js';

/** Its handlers already read what is most private, so a stray request is safest there. */
const FALLBACK = 'hr';

export const openRequest = defineTool({
  name: TOOLS.open,
  title: messages.openRequest(),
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
    chosen: z.enum(['by_caller', 'by_description', 'by_default']),
  }),
  resolved: ({ queue }) => ({ queue }),
  terms: ({ queue, message, attachments, readers }) => ({ queue, message, attachments, readers }),
  inject: { desk: Desk, handlers: Handlers, router: Router },
  async run({ message, queue: named, ...attached }, context, { desk, handlers, router }) {
    const { db, now } = context;
    const queues = await activeQueues(db);
    const routed = named ? undefined : await router.route(message, queues);
    const queue = routed ?? queueCalled(queues, named ?? FALLBACK);
    const request = await desk.open(context, queue, message, attached);
    context.undoWith(TOOLS.close, { id: request.id });
    return {
      ...(await desk.summarize(context, request)),
      message,
      attachments: request.filenames,
      readers: await handlers.readersOf(db, queue, now.toInstant()),
      chosen: named ? ('by_caller' as const) : routed ? ('by_description' as const) : ('by_default' as const),
    };
  },
  present(request, { preview }) {
    const { number, queueName: queue, dueAt, chosen } = request;
    const hint = sentences(
      messages.whoSees({ readers: readersText(request.readers) }),
      preview && chosen === 'by_description' && messages.routed(),
      preview && chosen === 'by_default' && messages.unrouted(),
    );
    return {
      text: preview ? messages.propose({ queue }) : messages.opened({ number, queue }),
      card: {
        title: messages.openRequest(),
        blocks: [
          facts([
            [messages.to(), queue],
            [requestMessages.due(), dueAt !== null && momentText(dueAt)],
            attachmentsFact(request.attachments),
          ]),
          note(request.message),
          note(hint, 'info'),
        ],
        followUps: [buttons.view(request), buttons.reply(request)],
      },
    };
  },
});

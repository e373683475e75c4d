import { defineTool, field, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { holdQueues } from '../queues/lock.js';
import { buttons } from '../requests/buttons.js';
import { Desk } from '../requests/desk.js';
import { askHrExamples } from './ask-hr.examples.js';
import { messages } from './messages.js';

/** A question to HR is a request in the queue `hr`. */
export const askHr = defineTool({
  name: 'intranet_ask_hr',
  title: messages.askHr(),
  description: 'Hands a question to a person in HR, who answers later. Only when the caller asks for that.',
  permission: ['employee'],
  effect: 'add',
  ...askHrExamples,
  input: z.object({ question: field.message(messages.question(), "In the caller's own words") }),
  output: z.object({ id: z.string(), question: z.string() }),
  inject: { desk: Desk },
  async run({ question }, context, { desk }) {
    await holdQueues(context.db);
    const queue = await context.db.helpQueue.findUniqueOrThrow({ where: { id: 'hr' } });
    const { id } = await desk.open(context, queue, question);
    return { id, question };
  },
  present: ({ id, question }, { preview }) => ({
    text: preview ? messages.propose() : messages.sent(),
    card: {
      title: messages.askHr(),
      blocks: [note(question), note(messages.whoSees(), 'info')],
      followUps: [buttons.view({ id })],
    },
  }),
});

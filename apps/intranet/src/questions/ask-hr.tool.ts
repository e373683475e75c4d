import { Directory } from '@atrium/directory';
import { button, defineTool, field, type FollowUpDraft, note, Notifier } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { askHrExamples } from './ask-hr.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const MOST_WAITING = 10;

export function answerButton(id: string): FollowUpDraft {
  return button(messages.doAnswer(), 'intranet_answer_question', { id });
}

export const askHr = defineTool({
  name: 'intranet_ask_hr',
  title: messages.askHr(),
  description: 'Hands a question to a person in HR, who answers later. Only when the caller asks for that.',
  permission: ['employee'],
  effect: 'add',
  ...askHrExamples,
  input: z.object({
    question: field.message(messages.question(), "In the caller's own words", { lastResort: true }),
  }),
  output: z.object({ id: z.string(), question: z.string() }),
  inject: { directory: Directory, notifier: Notifier },
  async run({ question }, context, { directory, notifier }) {
    const { db, now } = context;
    const { id: askerId, name } = await directory.caller(context);
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`questions.${askerId}`}))`;
    const waiting = await db.question.findMany({ where: { askerId, answer: null } });
    if (waiting.some(({ text }) => text === question)) throw refuse.alreadyAsked();
    if (waiting.length >= MOST_WAITING) throw refuse.tooManyQuestions({ most: MOST_WAITING });

    const { id } = await db.question.create({
      data: { askerId, text: question, askedAt: toTimeColumn(now) },
    });
    await notifier.send(db, {
      roles: ['hr'],
      exceptEmployeeId: askerId,
      kind: 'request',
      text: messages.asks({ name, question }),
      followUps: [answerButton(id)],
    });
    return { id, question };
  },
  present: ({ question }, { preview }) => ({
    text: preview ? messages.propose() : messages.sent(),
    card: {
      title: messages.askHr(),
      blocks: [note(question), note(messages.whoSees(), 'info')],
    },
  }),
});

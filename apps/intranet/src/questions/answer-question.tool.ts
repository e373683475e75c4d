import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import { defineTool, field, note, Notifier } from '@atrium/mcp-kit';
import { excerpt } from '@atrium/tabular';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { messages } from './messages.js';
import { answerQuestionExamples } from './question.examples.js';
import { refuse } from './refusals.js';

export const notOwn = ({ caller }: Context): Prisma.QuestionWhereInput =>
  caller.employeeId ? { askerId: { not: caller.employeeId } } : {};

export const answerQuestion = defineTool({
  name: 'intranet_answer_question',
  title: messages.answerQuestion(),
  description: 'Answers a question that was handed to HR. The asker is notified.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...answerQuestionExamples,
  input: z.object({
    id: field.record(messages.question(), 'Its id', { listedBy: 'intranet_list_staff_questions' }),
    answer: field.message(messages.answer(), 'As the asker will read it'),
    correction: field.flag(messages.correction(), 'It replaces the answer that was given').optional(),
  }),
  output: z.object({ asker: z.string(), question: z.string(), answer: z.string() }),
  inject: { directory: Directory, notifier: Notifier },
  async run({ id, answer, correction }, context, { directory, notifier }) {
    const { db, caller, now } = context;
    const found = isUuid(id) && (await db.question.findFirst({ where: { id, ...notOwn(context) } }));
    if (!found) throw refuse.questionNotFound();
    const { count } = await db.question.updateMany({
      where: { id, answer: correction ? undefined : null },
      data: { answer, answererId: caller.employeeId, answeredAt: toTimeColumn(now) },
    });
    if (count === 0) throw refuse.alreadyAnswered();
    await notifier.send(db, {
      employeeIds: [found.askerId],
      kind: 'decision',
      text: (found.answer === null ? messages.hasAnswer : messages.answerCorrected)({
        question: excerpt(found.text),
        answer,
      }),
    });
    return { asker: (await directory.get(db, found.askerId))?.name ?? '', question: found.text, answer };
  },
  present: ({ asker: name, question, answer }, { preview }) => ({
    text: (preview ? messages.proposeAnswer : messages.answered)({ name }),
    card: {
      title: messages.answerQuestion(),
      blocks: [note(messages.asks({ name, question })), note(answer, 'info')],
    },
  }),
});

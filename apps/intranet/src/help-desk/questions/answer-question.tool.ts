import { defineRefusals, defineTool, field, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { findRequest, lockRequest } from '../requests/access.js';
import { buttons } from '../requests/buttons.js';
import { Desk } from '../requests/desk.js';
import { messages as requestMessages } from '../requests/messages.js';
import { refuse } from '../requests/refusals.js';
import { messages } from './messages.js';
import { answerQuestionExamples } from './question.examples.js';

const { questionNotFound } = defineRefusals({
  questionNotFound: {
    code: 'question_not_found',
    status: 404,
    reason: { en: 'There is no such question.', zh: '没有这个问题。', pl: 'Nie ma takiego pytania.' },
    nextStep: requestMessages.openAgain,
  },
});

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
  output: z.object({ id: z.string(), asker: z.string(), question: z.string(), answer: z.string() }),
  inject: { desk: Desk },
  async run({ id, answer, correction }, context, { desk }) {
    const found = await findRequest(context, id);
    if (found?.side !== 'handler' || found.queueId !== 'hr') throw questionNotFound();
    const before = await lockRequest(context, id, 'handler');
    // It may have moved while the lock was awaited.
    if (before.queueId !== 'hr') throw questionNotFound();
    if (before.status !== 'open' && !correction)
      throw refuse.alreadyAnswered({}, { alternatives: [buttons.view(before)] });
    const request = await desk.answer(context, before, answer, { isCorrection: correction });
    const { asker } = await desk.summarize(context, request);
    return { id, asker, question: request.text, answer };
  },
  present: ({ id, asker: name, question, answer }, { preview }) => ({
    text: (preview ? requestMessages.proposeAnswer : requestMessages.answered)({ name }),
    card: {
      title: messages.answerQuestion(),
      blocks: [note(messages.asks({ name, question })), note(answer, 'info')],
      followUps: [buttons.view({ id })],
    },
  }),
});

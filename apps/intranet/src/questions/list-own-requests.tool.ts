import { button, defineOwnRequestsTool, defineTool, listOwnRequests } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { excerpt } from '@atrium/tabular';
import { messages as questionMessages } from './messages.js';

const messages = defineMessages({
  title: { en: 'Question to HR', zh: '向人事的提问', pl: 'Pytanie do HR' },
  answered: { en: 'Answered: “{answer}”', zh: '已答复：“{answer}”', pl: 'Odpowiedź: „{answer}”' },
});

export const listOwnRequestsTool = defineTool({
  ...defineOwnRequestsTool('intranet_list_own_requests'),
  run(_input, context) {
    const { db, employeeId } = context;
    return listOwnRequests(context, async (lately) => {
      const questions = await db.question.findMany({
        where: { askerId: employeeId, OR: [{ answer: null }, { answeredAt: { gte: lately } }] },
      });
      return questions.map(({ id, text, askedAt, answer, answeredAt }) => ({
        id,
        title: messages.title(),
        summary: excerpt(text),
        status: answer === null ? questionMessages.waiting() : messages.answered({ answer: excerpt(answer) }),
        waiting: answer === null,
        since: answeredAt ?? askedAt,
        followUps: [button(questionMessages.myQuestions(), 'intranet_list_questions')],
      }));
    });
  },
});

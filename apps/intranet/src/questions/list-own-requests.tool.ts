import type { OwnRequests } from '@atrium/contracts';
import { defineOwnRequestsTool, listOwnRequests, Tool } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { excerpt } from '@atrium/tabular';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { messages as questionMessages } from './messages.js';

const messages = defineMessages({
  title: { en: 'Question to HR', zh: '向人事的提问', pl: 'Pytanie do HR' },
  answered: { en: 'Answered: “{answer}”', zh: '已答复：“{answer}”', pl: 'Odpowiedź: „{answer}”' },
});

const definition = defineOwnRequestsTool('intranet_list_own_requests');

@Injectable()
export class ListOwnRequests {
  @Tool(definition)
  list(_input: object, context: Context): Promise<OwnRequests> {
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
        followUps: [
          { label: questionMessages.myQuestions(), tool: 'intranet_list_questions', arguments: {} },
        ],
      }));
    });
  }
}

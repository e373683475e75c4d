import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  questionNotFound: {
    code: 'question_not_found',
    status: 404,
    reason: { en: 'There is no such question.', zh: '没有这个问题。', pl: 'Nie ma takiego pytania.' },
    nextStep: messages.openAgain,
  },
  alreadyAnswered: {
    code: 'already_answered',
    status: 409,
    reason: {
      en: 'That question has already been answered.',
      zh: '这个问题已经有人答复了。',
      pl: 'Na to pytanie ktoś już odpowiedział.',
    },
    nextStep: messages.openAgain,
  },
  alreadyAsked: {
    code: 'already_asked',
    status: 409,
    reason: {
      en: 'You have already asked that, and it is waiting for an answer.',
      zh: '你已经问过这个问题，正在等待答复。',
      pl: 'To pytanie zostało już wysłane i czeka na odpowiedź.',
    },
    nextStep: messages.wait,
  },
  tooManyQuestions: {
    code: 'too_many_questions',
    reason: {
      en: '{most} of your questions are still waiting for an answer.',
      zh: '你还有 {most} 个问题在等待答复。',
      pl: '{most} Twoich pytań wciąż czeka na odpowiedź.',
    },
    nextStep: messages.wait,
  },
});

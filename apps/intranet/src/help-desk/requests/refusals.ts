import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  notFound: {
    code: 'request_not_found',
    status: 404,
    reason: { en: 'There is no such request.', zh: '没有这个工单。', pl: 'Nie ma takiego zgłoszenia.' },
    nextStep: messages.openAgain,
  },
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'Nobody handles their own request.',
      zh: '任何人都不能处理自己的工单。',
      pl: 'Nikt nie obsługuje własnego zgłoszenia.',
    },
    nextStep: {
      en: 'Leave it to another of the queue’s handlers.',
      zh: '请交给该队列的其他处理人。',
      pl: 'Zostaw je innej osobie obsługującej tę kolejkę.',
    },
  },
  askerOnly: {
    code: 'not_your_request',
    status: 403,
    reason: {
      en: 'Only the person who asked can do that.',
      zh: '只有提交人可以这样做。',
      pl: 'Może to zrobić tylko osoba zgłaszająca.',
    },
    nextStep: { en: 'Answer the request instead.', zh: '请改用“答复”。', pl: 'Odpowiedz na zgłoszenie.' },
  },
  alreadyAsked: {
    code: 'already_asked',
    status: 409,
    reason: {
      en: 'You have already asked that, and it is waiting for an answer.',
      zh: '你已经问过这个问题，正在等待答复。',
      pl: 'To zostało już wysłane i czeka na odpowiedź.',
    },
    nextStep: {
      en: 'Wait for the answer, or add to that request.',
      zh: '请等待答复，或在原工单中补充。',
      pl: 'Poczekaj na odpowiedź albo dopisz coś do tamtego zgłoszenia.',
    },
  },
  tooManyWaiting: {
    code: 'too_many_questions',
    reason: {
      en: '{most} of your requests to {queue} are still waiting for an answer.',
      zh: '你还有 {most} 个工单在等待{queue}答复。',
      pl: '{most} Twoich zgłoszeń w kolejce {queue} wciąż czeka na odpowiedź.',
    },
    nextStep: {
      en: 'Add to one of them, or close those that you no longer need.',
      zh: '请在其中一个工单里补充，或关闭不再需要的工单。',
      pl: 'Dopisz się do jednego z nich albo zamknij te, których już nie potrzebujesz.',
    },
  },
  tooLong: {
    code: 'thread_too_long',
    reason: {
      en: 'This request has reached {most} messages.',
      zh: '该工单的留言已达 {most} 条。',
      pl: 'To zgłoszenie ma już {most} wiadomości.',
    },
    nextStep: { en: 'Go on in a new one.', zh: '请新建工单继续。', pl: 'Kontynuuj w nowym zgłoszeniu.' },
  },
  alreadyAnswered: {
    code: 'already_answered',
    status: 409,
    reason: {
      en: 'That has already been answered or closed.',
      zh: '这个问题已经有人答复或已关闭。',
      pl: 'Ktoś już na to odpowiedział albo to zamknął.',
    },
    nextStep: {
      en: 'Read the request first. You can add to it there.',
      zh: '请先查看工单，你可以在其中补充。',
      pl: 'Najpierw przeczytaj zgłoszenie. Tam możesz coś dopisać.',
    },
  },
  closed: {
    code: 'request_closed',
    status: 409,
    reason: { en: 'This request is closed.', zh: '该工单已关闭。', pl: 'To zgłoszenie jest zamknięte.' },
    nextStep: {
      en: 'Reopen it if there is more to do.',
      zh: '如仍需处理，请重新打开。',
      pl: 'Otwórz je ponownie, jeśli zostało coś do zrobienia.',
    },
  },
  notClosed: {
    code: 'request_not_closed',
    status: 409,
    reason: {
      en: 'This request already waits for an answer.',
      zh: '该工单已在等待答复。',
      pl: 'To zgłoszenie już czeka na odpowiedź.',
    },
    nextStep: {
      en: 'You can add a message to it.',
      zh: '你可以在其中留言。',
      pl: 'Możesz dopisać wiadomość.',
    },
  },
  noAnswerYet: {
    code: 'not_answered',
    status: 409,
    reason: {
      en: 'This request has no answer yet.',
      zh: '该工单还没有答复。',
      pl: 'To zgłoszenie nie ma jeszcze odpowiedzi.',
    },
    nextStep: { en: 'Do this once it has one.', zh: '请在有答复后再操作。', pl: 'Zrób to, gdy ją dostanie.' },
  },
  sameQueue: {
    code: 'same_queue',
    status: 409,
    reason: {
      en: 'The request is already with {queue}.',
      zh: '该工单已在{queue}。',
      pl: 'Zgłoszenie już jest w kolejce {queue}.',
    },
    nextStep: { en: 'Choose another queue.', zh: '请选择其他队列。', pl: 'Wybierz inną kolejkę.' },
  },
  notAHandler: {
    code: 'not_a_handler',
    reason: {
      en: '{name} does not handle {queue}.',
      zh: '{name}不是{queue}的处理人。',
      pl: '{name} nie obsługuje kolejki {queue}.',
    },
    nextStep: {
      en: 'Move the request to their queue, or have them named under “Help desk queues”.',
      zh: '请把工单转交到此人的队列，或先在“服务台队列”中指定此人。',
      pl: 'Przenieś zgłoszenie do kolejki tej osoby albo poproś o wskazanie jej w „Kolejkach zgłoszeń”.',
    },
  },
});

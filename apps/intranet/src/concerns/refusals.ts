import { defineRefusals } from '@atrium/mcp-kit';

const openAgain = { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' };

export const refuse = defineRefusals({
  notFound: {
    code: 'concern_not_found',
    status: 404,
    reason: { en: 'There is no such report.', zh: '没有这份报告。', pl: 'Nie ma takiego zgłoszenia.' },
    nextStep: openAgain,
  },
  alreadyDone: {
    code: 'already_done',
    status: 409,
    reason: { en: 'That has been done already.', zh: '这一步已经完成了。', pl: 'To zostało już zrobione.' },
    nextStep: openAgain,
  },
  noHandlers: {
    code: 'no_concern_handlers',
    reason: {
      en: 'Your company has named nobody who could read your confidential report.',
      zh: '公司还没有指定可以阅读你的保密报告的人。',
      pl: 'Firma nie wskazała nikogo, kto mógłby przeczytać Twoje poufne zgłoszenie.',
    },
    nextStep: {
      en: 'You can write to HR, where all of HR sees it with your name, or speak to someone whom you trust.',
      zh: '你可以联系人事（全体人事人员都能看到内容和你的姓名），或找一位你信任的人。',
      pl: 'Możesz napisać do HR, gdzie cały dział zobaczy to z Twoim nazwiskiem, albo porozmawiać z kimś, komu ufasz.',
    },
  },
  nobodyLeft: {
    code: 'no_readers_left',
    reason: {
      en: 'With those left out, nobody would read the report.',
      zh: '排除这些人后，就没有人能阅读这份报告了。',
      pl: 'Po pominięciu tych osób nikt nie przeczytałby zgłoszenia.',
    },
    nextStep: {
      en: 'Keep one of them, or turn to someone outside the company, such as a labour authority.',
      zh: '请至少保留一人，或向公司以外的机构（如劳动监察部门）反映。',
      pl: 'Zostaw jedną z nich albo zwróć się poza firmę, na przykład do inspekcji pracy.',
    },
  },
  noReaders: {
    code: 'no_readers',
    status: 409,
    reason: {
      en: 'None of those whom you chose is a handler any more.',
      zh: '你选择的受理人都已不再担任该职责。',
      pl: 'Żadna z wybranych osób nie pełni już tej funkcji.',
    },
    nextStep: {
      en: 'Choose new readers first.',
      zh: '请先重新选择可读人员。',
      pl: 'Najpierw wybierz nowe osoby.',
    },
  },
  notAHandler: {
    code: 'not_a_handler',
    reason: {
      en: '“{query}” is none of the handlers, who are {names}.',
      zh: '“{query}”不是受理人。受理人是{names}。',
      pl: '„{query}” nie jest osobą zaufania. Są nimi: {names}.',
    },
    nextStep: {
      en: 'Leave out only those. Nobody else can read a report.',
      zh: '只需从这些人中排除，其他人本来就无法阅读。',
      pl: 'Pomijaj tylko te osoby. Nikt inny i tak nie czyta zgłoszeń.',
    },
  },
  noSuchHandler: {
    code: 'handler_not_found',
    status: 404,
    reason: {
      en: '“{query}” does not name one confidential contact.',
      zh: '“{query}”没有对应到某一位受理人。',
      pl: '„{query}” nie wskazuje jednej osoby zaufania.',
    },
    nextStep: openAgain,
  },
  tooMany: {
    code: 'too_many_concerns',
    reason: {
      en: 'You have made {most} reports within a day.',
      zh: '你在一天内已提交了 {most} 份报告。',
      pl: 'W ciągu doby wysłano już {most} Twoich zgłoszeń.',
    },
    nextStep: {
      en: 'Add this to one of them.',
      zh: '请把内容补充到其中一份里。',
      pl: 'Dopisz to do jednego z nich.',
    },
  },
  tooLong: {
    code: 'thread_too_long',
    reason: {
      en: 'You have written {most} messages on this report.',
      zh: '你在这份报告中已写了 {most} 条留言。',
      pl: 'W tym zgłoszeniu jest już {most} Twoich wiadomości.',
    },
    nextStep: {
      en: 'Go on in a new report.',
      zh: '请在新的报告中继续。',
      pl: 'Kontynuuj w nowym zgłoszeniu.',
    },
  },
  noOutcome: {
    code: 'no_outcome',
    status: 409,
    reason: {
      en: 'The reporter has not been given an outcome yet.',
      zh: '还没有向报告人告知处理结果。',
      pl: 'Zgłaszający nie dostał jeszcze wyniku.',
    },
    nextStep: {
      en: 'First tell them what was done or is planned.',
      zh: '请先告知已采取或计划采取的措施。',
      pl: 'Najpierw napisz, co zrobiono lub zaplanowano.',
    },
  },
  tooManyHandlers: {
    code: 'too_many_handlers',
    reason: {
      en: 'There can be at most {most} confidential contacts.',
      zh: '受理人最多 {most} 人。',
      pl: 'Osób zaufania może być najwyżej {most}.',
    },
    nextStep: { en: 'Remove one first.', zh: '请先移除一人。', pl: 'Najpierw kogoś usuń.' },
  },
  unknownOffice: {
    code: 'unknown_office',
    reason: {
      en: 'Nobody works in an office called “{query}”.',
      zh: '没有人在名为“{query}”的办公室工作。',
      pl: 'Nikt nie pracuje w biurze „{query}”.',
    },
    nextStep: {
      en: 'Choose one from the list, or none.',
      zh: '请从列表中选择，或留空。',
      pl: 'Wybierz biuro z listy albo zostaw puste pole.',
    },
  },
});

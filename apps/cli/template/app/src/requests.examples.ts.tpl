import type { ToolExamples } from '@atrium/mcp-kit';

export const listRequestsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my __words__ requests',
      'What have I sent to __words__?',
      'List my requests to __words__',
      'Do I have any __words__ requests?',
    ],
    zh: [
      '查看我的 __words__ 请求',
      '我向 __words__ 提交过哪些请求',
      '列出我在 __words__ 的请求记录',
      '我有几条 __words__ 请求',
    ],
    pl: [
      'Pokaż moje zgłoszenia do __words__',
      'Jakie mam zgłoszenia w __words__?',
      'Lista moich zgłoszeń do __words__',
      'Czy mam jakieś zgłoszenia w __words__?',
    ],
  },
};

export const sendRequestExamples: ToolExamples = {
  examples: {
    en: [
      'Send a request to __words__: “I need a hand”',
      'Submit a new __words__ request',
      'Ask __words__ for help',
      'Tell __words__',
    ],
    zh: [
      '向 __words__ 提交请求：“我需要帮助”',
      '给 __words__ 发一条新请求',
      '找 __words__ 帮忙',
      '告诉 __words__',
    ],
    pl: [
      'Wyślij zgłoszenie do __words__: „Potrzebuję pomocy”',
      'Złóż nowe zgłoszenie do __words__',
      'Poproś __words__ o pomoc',
      'Zgłoś do __words__',
    ],
  },
};

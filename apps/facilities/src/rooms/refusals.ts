import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  endBeforeStart: {
    code: 'end_before_start',
    reason: {
      en: 'The last day is before the first.',
      zh: '结束日期早于开始日期。',
      pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
    },
    nextStep: messages.correctDates,
  },
  unknownRoom: {
    code: 'unknown_room',
    status: 404,
    reason: messages.unknownRoom,
    nextStep: {
      en: 'List your own, or search for a free room.',
      zh: '你可以查看自己的预订，或查找空闲会议室。',
      pl: 'Wyświetl własne rezerwacje lub poszukaj wolnej sali.',
    },
  },
});

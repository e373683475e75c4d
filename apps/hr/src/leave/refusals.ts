import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  unknownType: {
    code: 'unknown_leave_type',
    reason: {
      en: 'There is no type of leave called “{given}”.',
      zh: '没有“{given}”这种假期。',
      pl: 'Nie ma rodzaju urlopu o nazwie „{given}”.',
    },
    nextStep: { en: 'The types are: {types}.', zh: '可选类型：{types}。', pl: 'Dostępne rodzaje: {types}.' },
  },
});

import { defineRefusals } from '@atrium/mcp-kit';
import { messages as common } from '../../common/messages.js';

export const refuse = defineRefusals({
  unknownKind: {
    code: 'invalid_day',
    reason: {
      en: '“{kind}” is neither a day off, a make-up working day nor an ordinary day.',
      zh: '“{kind}”既不是休息日、调休上班日，也不是平日。',
      pl: '„{kind}” nie oznacza dnia wolnego, odpracowywanego ani zwykłego.',
    },
    nextStep: common.checkDates,
  },
});

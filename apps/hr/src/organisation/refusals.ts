import { defineRefusals } from '@atrium/mcp-kit';
import { messages as common } from '../common/messages.js';

export const refuse = defineRefusals({
  inUse: {
    code: 'in_use',
    status: 409,
    reason: {
      en: 'People have been placed in “{name}”, so their history needs it.',
      zh: '“{name}”已有员工的任职记录，不能删除。',
      pl: 'Pozycja „{name}” występuje w historii zatrudnienia, więc musi zostać.',
    },
    nextStep: { en: 'You can rename it.', zh: '可以为它改名。', pl: 'Możesz zmienić jej nazwę.' },
  },
  unknownZone: {
    code: 'unknown_choice',
    reason: common.unknown,
    nextStep: {
      en: 'Give a zone such as Europe/Warsaw.',
      zh: '请填写时区名称，例如 Asia/Shanghai。',
      pl: 'Podaj nazwę strefy, na przykład Europe/Warsaw.',
    },
  },
  unknownCurrency: {
    code: 'unknown_choice',
    reason: common.unknown,
    nextStep: {
      en: 'Give an ISO code such as EUR.',
      zh: '请填写 ISO 货币代码，例如 CNY。',
      pl: 'Podaj kod ISO, na przykład PLN.',
    },
  },
  unknownRegion: {
    code: 'unknown_choice',
    reason: common.unknown,
    nextStep: {
      en: 'Give a country’s two letters, with its region where holidays differ: PL, GB-SCT, DE-BE. For no public holidays, give “none”.',
      zh: '请填写两位国家代码；节假日因地区而异时请加上地区，例如 CN、GB-SCT、DE-BE。不设法定节假日请填“none”。',
      pl: 'Podaj dwuliterowy kod kraju, a tam, gdzie święta się różnią, także region: PL, GB-SCT, DE-BE. Brak świąt to „none”.',
    },
  },
});

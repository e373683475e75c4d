import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  unclearTime: {
    code: 'unclear_time',
    reason: {
      en: 'Those words name no clear date or time.',
      zh: '无法从这段话中确定日期或时间。',
      pl: 'Te słowa nie wskazują jednoznacznej daty ani godziny.',
    },
    nextStep: {
      en: 'Give a date such as 11 March.',
      zh: '请给出具体日期，例如 3 月 11 日。',
      pl: 'Podaj datę, na przykład 11 marca.',
    },
  },
  unknownTimeZone: {
    code: 'unknown_time_zone',
    reason: {
      en: '{zone} is not a time zone.',
      zh: '{zone} 不是有效的时区。',
      pl: '{zone} nie jest strefą czasową.',
    },
    nextStep: {
      en: 'Use a name such as Europe/Warsaw.',
      zh: '请使用 Asia/Shanghai 这样的名称。',
      pl: 'Użyj nazwy takiej jak Europe/Warsaw.',
    },
  },
});

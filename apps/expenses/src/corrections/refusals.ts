import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  nothingToCorrect: {
    code: 'nothing_to_correct',
    status: 409,
    reason: {
      en: 'No claim can be corrected: each is up to date, paid, or exported for payment.',
      zh: '没有可更正的报销单：它们都已是最新，或已付款、已导出付款。',
      pl: 'Nie ma czego przeliczać: każdy wniosek jest aktualny, wypłacony albo wyeksportowany do wypłaty.',
    },
    nextStep: {
      en: 'To correct one that was exported, cancel its batch.',
      zh: '如需更正已导出的报销单，请取消其所在批次。',
      pl: 'Aby przeliczyć wyeksportowany wniosek, anuluj jego paczkę.',
    },
  },
});

import type { ToolExamples } from '@atrium/mcp-kit';

export const reopenBatchExamples: ToolExamples = {
  examples: {
    en: ['Reopen the payment batch', 'I marked the wrong batch as paid'],
    zh: ['重新打开付款批次', '我把批次误标成已付款了'],
    pl: ['Otwórz ponownie paczkę przelewów', 'Przez pomyłkę oznaczyłem paczkę jako wypłaconą'],
  },
};

import type { ToolExamples } from '@atrium/mcp-kit';

export const removeRateExamples: ToolExamples = {
  examples: {
    en: ['Delete an exchange rate', 'Remove the exchange rate that I saved for the wrong day'],
    zh: ['删除一条汇率', '删掉录错日期的那条汇率'],
    pl: ['Usuń kurs waluty', 'Skasuj kurs zapisany na zły dzień'],
  },
};

import type { ToolExamples } from '@atrium/mcp-kit';

export const listStaleExamples: ToolExamples = {
  examples: {
    en: [
      'Which claims were converted at an outdated rate?',
      'List the stale claims that finance should recalculate',
    ],
    zh: ['哪些报销单用的是过时的汇率', '列出需要财务重新计算的报销单'],
    pl: ['Które wnioski przeliczono po nieaktualnym kursie?', 'Pokaż wnioski do ponownego przeliczenia'],
  },
};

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

export const correctClaimsExamples: ToolExamples = {
  examples: {
    en: ['Recalculate all outdated claims', 'Convert the stale claims again at the right rates'],
    zh: ['重新计算所有过时的报销单', '按正确汇率重新折算全部报销单'],
    pl: ['Przelicz ponownie wszystkie nieaktualne wnioski', 'Przelicz stare wnioski po właściwych kursach'],
  },
};

import type { ToolExamples } from '@atrium/mcp-kit';

export const correctClaimsExamples: ToolExamples = {
  examples: {
    en: ['Recalculate all outdated claims', 'Convert the stale claims again at the right rates'],
    zh: ['重新计算所有过时的报销单', '按正确汇率重新折算全部报销单'],
    pl: ['Przelicz ponownie wszystkie nieaktualne wnioski', 'Przelicz stare wnioski po właściwych kursach'],
  },
};

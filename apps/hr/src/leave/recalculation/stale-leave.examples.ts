import type { ToolExamples } from '@atrium/mcp-kit';

export const correctStaleLeaveExamples: ToolExamples = {
  examples: {
    en: ['Recalculate all stale leave', 'Recharge the requests that the upgrade left stale'],
    zh: ['重算所有待更正的假期', '把升级遗留的错误扣假重新计算'],
    pl: ['Przelicz wszystkie nieaktualne urlopy', 'Przelicz wnioski źle naliczone przed aktualizacją'],
  },
};

export const listExamples: ToolExamples = {
  examples: {
    en: ['List the stale leave', 'Which requests did the upgrade find wrongly charged?'],
    zh: ['列出待更正的假期', '升级后发现哪些扣假有误'],
    pl: ['Pokaż urlopy do przeliczenia', 'Które wnioski aktualizacja uznała za źle naliczone?'],
  },
};

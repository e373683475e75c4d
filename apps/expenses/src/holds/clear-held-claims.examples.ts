import type { ToolExamples } from '@atrium/mcp-kit';

export const clearHeldExamples: ToolExamples = {
  examples: {
    en: [
      'Release all claims held after the restore as not paid',
      'The claims held after the restore were already paid',
    ],
    zh: ['恢复备份后暂扣的报销单都没付过，全部放行', '恢复备份后暂扣的报销单其实已经付过了'],
    pl: [
      'Zwolnij wnioski wstrzymane po przywróceniu kopii jako niewypłacone',
      'Wnioski wstrzymane po przywróceniu kopii bank zrealizował wcześniej',
    ],
  },
};

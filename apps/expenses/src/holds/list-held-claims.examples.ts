import type { ToolExamples } from '@atrium/mcp-kit';

export const listHeldExamples: ToolExamples = {
  examples: {
    en: ['Which claims are on hold since the backup was restored?', 'List the claims held after the restore'],
    zh: ['恢复备份后哪些报销单被暂扣了', '列出因恢复备份而暂扣的报销单'],
    pl: ['Które wnioski wstrzymano po przywróceniu kopii?', 'Pokaż wnioski wstrzymane po odtworzeniu bazy'],
  },
};

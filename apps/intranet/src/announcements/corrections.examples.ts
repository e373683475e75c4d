import type { ToolExamples } from '@atrium/mcp-kit';

export const releaseExamples: ToolExamples = {
  examples: {
    en: ['Release the announcement that is on hold', 'Let the held announcement go out after all'],
    zh: ['放行被暂缓的公告', '把暂缓的那条公告照常发出'],
    pl: ['Zwolnij wstrzymane ogłoszenie', 'Puść jednak ogłoszenie, które zostało wstrzymane'],
  },
};

export const retractExamples: ToolExamples = {
  examples: {
    en: [
      'Retract the announcement that already went out',
      'Recall the announcement that was sent by mistake',
    ],
    zh: ['撤回已经发出的公告', '收回误发的那条公告'],
    pl: ['Odwołaj ogłoszenie, które już wyszło', 'Wycofaj ogłoszenie wysłane przez pomyłkę'],
  },
};

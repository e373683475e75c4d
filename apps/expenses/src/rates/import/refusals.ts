import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  unreadableFile: {
    code: 'unreadable_file',
    reason: {
      en: 'The XML is damaged on line {line}, or holds no rates in the ECB’s layout.',
      zh: 'XML 在第 {line} 行已损坏，或不含欧洲央行格式的汇率。',
      pl: 'Plik XML jest uszkodzony w wierszu {line} albo nie zawiera kursów w układzie EBC.',
    },
    nextStep: { en: 'Download it again.', zh: '请重新下载。', pl: 'Pobierz go ponownie.' },
  },
});

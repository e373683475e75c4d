import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  brokenXml: {
    code: 'unreadable_file',
    reason: {
      en: 'The XML is damaged on line {line}, or holds no rates in the ECB’s layout.',
      zh: 'XML 在第 {line} 行已损坏，或不含欧洲央行格式的汇率。',
      pl: 'Plik XML jest uszkodzony w wierszu {line} albo nie zawiera kursów w układzie EBC.',
    },
    nextStep: { en: 'Download it again.', zh: '请重新下载。', pl: 'Pobierz go ponownie.' },
  },
  brokenZip: {
    code: 'unreadable_file',
    reason: {
      en: 'The zip file is damaged or encrypted.',
      zh: 'zip 文件已损坏或已加密。',
      pl: 'Plik zip jest uszkodzony albo zaszyfrowany.',
    },
    nextStep: messages.unpackIt,
  },
  severalFiles: {
    code: 'unreadable_file',
    reason: {
      en: 'The zip holds more than one file.',
      zh: 'zip 中不止一个文件。',
      pl: 'Plik zip zawiera więcej niż jeden plik.',
    },
    nextStep: messages.unpackIt,
  },
  notEcbLayout: {
    code: 'unreadable_file',
    reason: {
      en: 'The dates or numbers in the zipped file can be read in more than one way.',
      zh: 'zip 内文件的日期或数字有多种读法。',
      pl: 'Daty lub liczby w spakowanym pliku można odczytać na kilka sposobów.',
    },
    nextStep: messages.unpackIt,
  },
  unpacksTooLarge: {
    code: 'file_too_large',
    reason: {
      en: 'The zip unpacks to more than {size} MB.',
      zh: 'zip 解压后超过 {size} MB。',
      pl: 'Plik zip po rozpakowaniu ma ponad {size} MB.',
    },
    nextStep: messages.unpackIt,
  },
  tooManyCells: {
    code: 'file_too_large',
    reason: {
      en: 'The zipped table is too large: the limit is about {limit, number} cells.',
      zh: 'zip 内的表格过大，上限约为 {limit, number} 个单元格。',
      pl: 'Spakowana tabela jest za duża: limit to około {limit, number} komórek.',
    },
    nextStep: messages.unpackIt,
  },
});

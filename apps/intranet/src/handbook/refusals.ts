import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  documentNotFound: {
    code: 'document_not_found',
    status: 404,
    reason: { en: 'There is no such document.', zh: '没有这份文档。', pl: 'Nie ma takiego dokumentu.' },
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
  unknownOffice: {
    code: 'unknown_office',
    reason: {
      en: 'Nobody works in an office called “{office}”.',
      zh: '没有人在名为“{office}”的办公室工作。',
      pl: 'Nikt nie pracuje w biurze „{office}”.',
    },
    nextStep: {
      en: 'Check its name, or add its people first.',
      zh: '请核对名称，或先添加该办公室的员工。',
      pl: 'Sprawdź nazwę albo najpierw dodaj jego pracowników.',
    },
  },
  emptyDocument: {
    code: 'empty_document',
    reason: { en: 'The document has no text.', zh: '文档中没有正文。', pl: 'Dokument nie zawiera tekstu.' },
    nextStep: {
      en: 'If it is a scan, run it through text recognition first.',
      zh: '如果是扫描件，请先进行文字识别。',
      pl: 'Jeśli to skan, najpierw rozpoznaj w nim tekst (OCR).',
    },
  },
  tooLong: {
    code: 'document_too_large',
    reason: {
      en: 'The document is too large: the limits are {characters} characters, {blocks} paragraphs and {pages} pages.',
      zh: '文档过大：最多 {characters} 个字符、{blocks} 个段落、{pages} 页。',
      pl: 'Dokument jest za duży: limit to {characters} znaków, {blocks} akapitów i {pages} stron.',
    },
    nextStep: messages.split,
  },
  unreadable: {
    code: 'unreadable_file',
    reason: {
      en: 'The file is damaged, or is not a {format} document.',
      zh: '文件已损坏，或不是 {format} 文档。',
      pl: 'Plik jest uszkodzony albo nie jest dokumentem {format}.',
    },
    nextStep: messages.saveAgain,
  },
  locked: {
    code: 'unreadable_file',
    reason: {
      en: 'The document is protected by a password.',
      zh: '文档有密码保护。',
      pl: 'Dokument jest chroniony hasłem.',
    },
    nextStep: messages.saveAgain,
  },
});

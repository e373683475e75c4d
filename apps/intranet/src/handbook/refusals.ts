import { defineRefusals } from '@atrium/mcp-kit';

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
});

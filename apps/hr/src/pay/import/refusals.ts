import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  published: {
    code: 'not_withdrawable',
    status: 409,
    reason: {
      en: 'Payslips of this import have been published, so it cannot be withdrawn.',
      zh: '这次导入的工资条已经发布，无法撤回导入。',
      pl: 'Paski z tego importu już opublikowano, więc nie można go wycofać.',
    },
    nextStep: {
      en: 'Import a corrected file, or withdraw the month’s payslips.',
      zh: '请导入更正后的文件，或撤回该月的工资条。',
      pl: 'Zaimportuj poprawiony plik albo wycofaj paski z tego miesiąca.',
    },
  },
});

import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  searchTooWide: {
    code: 'search_too_wide',
    reason: {
      en: 'This text is in the names or emails of more than {limit, number} people.',
      zh: '姓名或邮箱中包含此文字的人超过 {limit, number} 位。',
      pl: 'Ten tekst pasuje do nazwisk lub adresów ponad {limit, number} osób.',
    },
    nextStep: { en: 'Type more of it.', zh: '请输入更完整的内容。', pl: 'Wpisz dłuższy fragment.' },
  },
});

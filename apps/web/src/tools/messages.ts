import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  general: { en: 'General', zh: '通用', pl: 'Ogólne' },
  forms: { en: 'Forms', zh: '表单', pl: 'Formularze' },
  search: { en: 'Search the forms', zh: '搜索表单', pl: 'Szukaj formularza' },
  noMatch: { en: 'No form matches.', zh: '没有匹配的表单。', pl: 'Brak pasujących formularzy.' },
  review: { en: 'Review', zh: '预览', pl: 'Sprawdź' },
  show: { en: 'Show', zh: '查看', pl: 'Pokaż' },
  back: { en: 'All forms', zh: '全部表单', pl: 'Wszystkie formularze' },
  down: {
    en: '{servers} {count, plural, one {is} other {are}} not answering at the moment. Everything else works.',
    zh: '{servers} 暂时没有响应，其他功能不受影响。',
    pl: '{count, plural, one {Serwer {servers} chwilowo nie odpowiada} other {Serwery {servers} chwilowo nie odpowiadają}}. Pozostałe funkcje działają.',
  },
});

export const departmentNames = defineMessages({
  hr: { en: 'HR', zh: '人事', pl: 'Kadry' },
  facilities: { en: 'Facilities', zh: '行政', pl: 'Administracja' },
  expenses: { en: 'Expenses', zh: '费用报销', pl: 'Wydatki' },
  intranet: { en: 'Intranet', zh: '内网', pl: 'Intranet' },
});

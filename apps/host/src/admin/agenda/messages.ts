import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  agenda: { en: 'Needs you today', zh: '今日待办', pl: 'Sprawy na dziś' },
  what: { en: 'What', zh: '事项', pl: 'Sprawa' },
  details: { en: 'Details', zh: '详情', pl: 'Szczegóły' },
  toDecide: { en: 'To decide', zh: '待审批', pl: 'Do akceptacji' },
  more: { en: 'and {more, number} more', zh: '另有 {more, number} 项', pl: 'i jeszcze {more, number}' },
  showAll: { en: 'Show all', zh: '查看全部', pl: 'Pokaż wszystkie' },
  inFull: { en: 'Full list', zh: '完整列表', pl: 'Pełna lista' },
  toDo: {
    en: '{count, plural, one {# thing} other {# things}} to do',
    zh: '待处理 {count} 项',
    pl: '{count, plural, one {# sprawę} few {# sprawy} other {# spraw}} do załatwienia',
  },
  toAttend: {
    en: '{count, plural, one {# place} other {# places}} to be',
    zh: '日程 {count} 项',
    pl: '{count, plural, one {# spotkanie} few {# spotkania} other {# spotkań}}',
  },
  toRead: {
    en: '{count, plural, one {# thing} other {# things}} to read',
    zh: '待阅读 {count} 条',
    pl: '{count, plural, one {# wiadomość} other {# wiadomości}} do przeczytania',
  },
  youHave: { en: 'Today you have {things}.', zh: '你今天有{things}。', pl: 'Masz dziś {things}.' },
  youHaveElsewhere: {
    en: 'Apart from {servers}, today you have {things}.',
    zh: '除 {servers} 之外，你今天有{things}。',
    pl: 'Nie licząc {servers}, masz dziś {things}.',
  },
  nothing: {
    en: 'Nothing needs you today.',
    zh: '今天没有需要你处理的事。',
    pl: 'Nic dziś nie wymaga Twojej uwagi.',
  },
  cannotTell: {
    en: 'I could not check {servers}, so something may be waiting there. I found nothing elsewhere.',
    zh: '无法查询 {servers}，那里可能有事等你处理。其他部门未发现待办。',
    pl: 'Nie udało się sprawdzić: {servers}, więc coś może tam czekać. W pozostałych działach nic nie ma.',
  },
  incomplete: {
    en: 'This list may be incomplete: {servers} did not answer.',
    zh: '{servers} 没有响应，此列表可能不完整。',
    pl: 'Lista może być niepełna. Brak odpowiedzi z: {servers}.',
  },
});

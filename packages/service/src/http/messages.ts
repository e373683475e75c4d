import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  overloaded: {
    en: 'Atrium is too busy to take this request. Please try again in a moment.',
    zh: 'Atrium 当前繁忙，未能受理此请求，请稍后再试。',
    pl: 'Atrium jest zbyt obciążone, aby przyjąć to żądanie. Spróbuj ponownie za chwilę.',
  },
  databaseUnavailable: {
    en: 'The database is busy or cannot be reached. Please try again in a moment.',
    zh: '数据库繁忙或暂时无法连接，请稍后再试。',
    pl: 'Baza danych jest przeciążona lub niedostępna. Spróbuj ponownie za chwilę.',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  overloaded: {
    en: 'Atrium is too busy to take this request. Please try again in a moment.',
    zh: 'Atrium 当前繁忙，未能受理此请求，请稍后再试。',
    pl: 'Atrium jest zbyt obciążone, aby przyjąć to żądanie. Spróbuj ponownie za chwilę.',
  },
  diskFull: {
    en: 'The server’s disk is full, so this was not stored. Ask an administrator to free some space.',
    zh: '服务器磁盘已满，内容未能保存。请联系管理员释放空间。',
    pl: 'Dysk serwera jest pełny, więc nie udało się tego zapisać. Poproś administratora o zwolnienie miejsca.',
  },
  databaseUnavailable: {
    en: 'The database is busy or cannot be reached. Please try again in a moment.',
    zh: '数据库繁忙或暂时无法连接，请稍后再试。',
    pl: 'Baza danych jest przeciążona lub niedostępna. Spróbuj ponownie za chwilę.',
  },
});

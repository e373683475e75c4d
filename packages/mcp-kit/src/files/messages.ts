import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  files: {
    en: 'You can upload at most {limit, number} files in a day.',
    zh: '每天最多上传 {limit, number} 个文件。',
    pl: 'Dziennie można przesłać najwyżej {limit, number} plików.',
  },
  day: {
    en: 'You can upload at most {limit, number} MB in a day.',
    zh: '每天最多上传 {limit, number} MB。',
    pl: 'Dziennie można przesłać najwyżej {limit, number} MB.',
  },
  year: {
    en: 'You can attach at most {limit, number} MB of files to records in a year.',
    zh: '每年附在记录上的文件最多 {limit, number} MB。',
    pl: 'W ciągu roku można dołączyć do wpisów najwyżej {limit, number} MB plików.',
  },
  imports: {
    en: 'Your imports can store at most {limit, number} MB in a day.',
    zh: '每天通过导入最多存储 {limit, number} MB。',
    pl: 'Twoje importy mogą zapisać najwyżej {limit, number} MB dziennie.',
  },
  roomAgain: {
    en: 'There is room again from {date}, {time}, or an administrator can raise the limit.',
    zh: '{date} {time} 起可以继续，也可以请管理员提高上限。',
    pl: 'Miejsce zwolni się: {date}, {time}. Limit może też podnieść administrator.',
  },
  filesAgain: {
    en: 'There is room again from {date}, {time}.',
    zh: '{date} {time} 起可以继续上传。',
    pl: 'Miejsce zwolni się: {date}, {time}.',
  },
  neverFits: {
    en: 'This file alone is over that. Send a smaller one.',
    zh: '仅此文件就已超出上限，请换一个较小的文件。',
    pl: 'Już sam ten plik przekracza limit. Prześlij mniejszy.',
  },
  diskNearlyFull: {
    en: 'The server’s disk is nearly full, so no files can be stored for now. Everything else still works. Ask an administrator to free some space.',
    zh: '服务器磁盘空间即将用尽，暂时无法保存文件，其他功能不受影响。请联系管理员释放空间。',
    pl: 'Dysk serwera jest prawie pełny, więc na razie nie można zapisywać plików. Wszystko inne działa. Poproś administratora o zwolnienie miejsca.',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  noDownload: {
    en: 'There is no such file for you.',
    zh: '没有你可以下载的该文件。',
    pl: 'Nie ma takiego pliku dla Ciebie.',
  },
  unknownAttachment: {
    en: 'An attachment is not among your uploads of the last day. Attach it again.',
    zh: '有附件不在你最近一天上传的文件中，请重新上传。',
    pl: 'Jednego z załączników nie ma wśród Twoich plików z ostatniej doby. Dołącz go ponownie.',
  },
});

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
  tooManyToday: {
    en: 'You can upload at most {limit} files in a day.',
    zh: '每天最多上传 {limit} 个文件。',
    pl: 'Dziennie można przesłać najwyżej {limit} plików.',
  },
  nothingTakesFiles: {
    en: 'None of your tools takes a file.',
    zh: '目前没有可以处理该文件的功能。',
    pl: 'Nie mam narzędzia, które przyjęłoby ten plik.',
  },
  whichRecord: {
    en: 'Which one is the file for?',
    zh: '这个文件要添加到哪一项？',
    pl: 'Do której pozycji dołączyć ten plik?',
  },
  noRecordTakesIt: {
    en: 'There is nothing to which the file can still be added.',
    zh: '没有还能添加该文件的记录。',
    pl: 'Nie ma pozycji, do której można jeszcze dołączyć ten plik.',
  },
  askSeparately: {
    en: 'I dealt only with the attachment. Please ask for “{title}” separately.',
    zh: '我只处理了附件。“{title}”请单独提出。',
    pl: 'Ta odpowiedź dotyczy tylko załącznika. O „{title}” poproś osobno.',
  },
});

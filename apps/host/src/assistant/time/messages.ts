import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  nowTitle: { en: 'Current time', zh: '当前时间', pl: 'Aktualny czas' },
  resolveTitle: { en: 'Work out a date', zh: '推算日期', pl: 'Ustal datę' },
  timeZone: { en: 'Time zone', zh: '时区', pl: 'Strefa czasowa' },
  words: { en: 'When', zh: '时间描述', pl: 'Kiedy' },
  direction: { en: 'Direction', zh: '方向', pl: 'Kierunek' },
  future: { en: 'Ahead', zh: '未来', pl: 'W przyszłości' },
  past: { en: 'Behind', zh: '过去', pl: 'W przeszłości' },
  countFrom: { en: 'Count from', zh: '起算时间', pl: 'Licz od' },
  itIs: {
    en: 'It is {time} on {date} ({zone}).',
    zh: '现在是 {date} {time}（{zone}）。',
    pl: 'Jest {time}, {date} ({zone}).',
  },
  resolved: { en: 'That is {span}.', zh: '即 {span}。', pl: 'To {span}.' },
  unclear: {
    en: 'Those words name no clear date or time.',
    zh: '无法从这段话中确定日期或时间。',
    pl: 'Te słowa nie wskazują jednoznacznej daty ani godziny.',
  },
  giveDate: {
    en: 'Give a date such as 11 March.',
    zh: '请给出具体日期，例如 3 月 11 日。',
    pl: 'Podaj datę, na przykład 11 marca.',
  },
  unknownZone: {
    en: '{zone} is not a time zone.',
    zh: '{zone} 不是有效的时区。',
    pl: '{zone} nie jest strefą czasową.',
  },
  giveZone: {
    en: 'Use a name such as Europe/Warsaw.',
    zh: '请使用 Asia/Shanghai 这样的名称。',
    pl: 'Użyj nazwy takiej jak Europe/Warsaw.',
  },
});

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
});

import { defineMessages } from '@atrium/messages';

export const clashMessages = defineMessages({
  taken: {
    en: '{room} is taken: {times}.',
    zh: '{room} 已被占用：{times}。',
    pl: 'Sala {room} jest zajęta: {times}.',
  },
  takenBy: { en: '{when} ({details})', zh: '{when}（{details}）', pl: '{when} ({details})' },
  quoted: { en: '“{title}”', zh: '“{title}”', pl: '„{title}”' },
  tooSmall: {
    en: '{room} has {seats, plural, one {# seat} other {# seats}}, too few for {people} people.',
    zh: '{room} 只有 {seats} 个座位，坐不下 {people} 人。',
    pl: 'Sala {room} ma {seats, plural, one {# miejsce} few {# miejsca} other {# miejsc}}, za mało dla {people} osób.',
  },
  notEquipped: {
    en: '{room} lacks this equipment: {equipment}.',
    zh: '{room} 没有以下设备：{equipment}。',
    pl: 'W sali {room} brakuje wyposażenia: {equipment}.',
  },
  pickAnother: {
    en: 'Choose another room or time.',
    zh: '请另选会议室或时间。',
    pl: 'Wybierz inną salę lub inny termin.',
  },
  tooLong: {
    en: '{room} can be booked for at most {hours, plural, one {# hour} other {# hours}} at a time.',
    zh: '{room} 每次最多可预订 {hours} 小时。',
    pl: 'Salę {room} można zarezerwować najwyżej na {hours} godz.',
  },
  tooFarAhead: {
    en: '{room} can be booked up to {days, plural, one {# day} other {# days}} ahead.',
    zh: '{room} 最多可提前 {days} 天预订。',
    pl: 'Salę {room} można rezerwować najwyżej {days, plural, one {# dzień} other {# dni}} naprzód.',
  },
  outsideHours: {
    en: 'That is outside the hours of {room}: {hours}, {office} time.',
    zh: '这不在 {room} 的开放时间内：{hours}（{office} 当地时间）。',
    pl: 'To poza godzinami otwarcia sali {room}: {hours} (czas w biurze {office}).',
  },
  closed: {
    en: '{room} is closed: {when} ({reason}).',
    zh: '{room} 暂停使用：{when}（{reason}）。',
    pl: 'Sala {room} jest zamknięta: {when} ({reason}).',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  nobodyNamed: {
    en: 'The row does not say whose it is.',
    zh: '这一行没有注明是哪位员工。',
    pl: 'Wiersz nie wskazuje, kogo dotyczy.',
  },
  unknownPerson: {
    en: 'No employee has the number, email or name “{given}”.',
    zh: '找不到工号、邮箱或姓名为“{given}”的员工。',
    pl: 'Żaden pracownik nie ma numeru, e-maila ani nazwiska „{given}”.',
  },
  whichPerson: {
    en: 'More than one person is called “{given}”, as on line {line}. Who is meant?',
    zh: '有多名员工叫“{given}”（见第 {line} 行）。指的是哪一位？',
    pl: 'Kilka osób nazywa się „{given}”, jak w wierszu {line}. O kogo chodzi?',
  },
  rejectThose: { en: 'Reject those rows', zh: '拒绝这些行', pl: 'Odrzuć te wiersze' },
  severalPeople: {
    en: 'More than one person is called “{given}”. Give the staff number or the email.',
    zh: '有多名员工叫“{given}”，请提供工号或邮箱。',
    pl: 'Kilka osób nazywa się „{given}”. Podaj numer pracownika lub e-mail.',
  },
});

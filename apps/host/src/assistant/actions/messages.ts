import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  unknownAction: {
    en: 'You have no such action.',
    zh: '你没有这项操作。',
    pl: 'Nie masz takiej operacji.',
  },
  nothingChanged: { en: 'Nothing was changed.', zh: '没有做任何更改。', pl: 'Nic nie zostało zmienione.' },
  waiting: {
    en: '{title}: please check the details and confirm. Nothing changes until you do.',
    zh: '{title}：请核对后确认，确认前不会有任何更改。',
    pl: '{title}: sprawdź szczegóły i potwierdź. Do tego czasu nic się nie zmieni.',
  },
  incomplete: {
    en: 'For “{title}” I still need: {fields}.',
    zh: '“{title}”还需要以下信息：{fields}。',
    pl: 'Do „{title}” brakuje jeszcze: {fields}.',
  },
  whichHalf: {
    en: 'Which half of the day: the morning or the afternoon?',
    zh: '是上午还是下午？',
    pl: 'Która połowa dnia: rano czy po południu?',
  },
  untilWhen: {
    en: 'Until when should it repeat? Give the last day, or the number of times.',
    zh: '重复到什么时候？请告诉我结束日期或次数。',
    pl: 'Do kiedy powtarzać? Podaj ostatni dzień albo liczbę spotkań.',
  },
  pickOne: {
    en: '{title}: which one do you mean? Pick it from the list.',
    zh: '{title}：你指的是哪一项？请从列表中选择。',
    pl: '{title}: o którą pozycję chodzi? Wybierz ją z listy.',
  },
  confirmed: {
    en: 'Not confirmed yet: the {server} server has not answered. I will keep asking until it does, so there is no need to repeat the request.',
    zh: '尚未确认：{server} 服务还没有回应。我会持续询问直到得到结果，无需重复提交。',
    pl: 'Jeszcze niepotwierdzone: serwer {server} nie odpowiedział. Będę pytać do skutku, więc nie trzeba ponawiać prośby.',
  },
  unknown: {
    en: 'Outcome unknown: the answer from {server} was lost. Please check there before you try again.',
    zh: '结果未知：未收到 {server} 的回应。再次尝试前请先到该系统核实。',
    pl: 'Wynik nieznany: odpowiedź serwera {server} nie dotarła. Sprawdź to tam, zanim spróbujesz ponownie.',
  },
  cancelled: {
    en: 'The proposal was dropped. Nothing was changed.',
    zh: '已放弃该操作，没有做任何更改。',
    pl: 'Propozycja została wycofana. Nic nie zostało zmienione.',
  },
  expired: {
    en: 'This proposal has expired. Nothing was changed.',
    zh: '该操作已过期，没有做任何更改。',
    pl: 'Ta propozycja wygasła. Nic nie zostało zmienione.',
  },
  replaced: {
    en: 'That proposal was replaced by a newer one.',
    zh: '该操作已被新的操作取代。',
    pl: 'Tę propozycję zastąpiła nowsza.',
  },
  closed: {
    en: 'This proposal is no longer open, so it cannot be edited.',
    zh: '该操作已结束，无法修改。',
    pl: 'Ta propozycja nie jest już otwarta, więc nie można jej zmienić.',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  except: { en: 'Dates to skip', zh: '跳过的日期', pl: 'Pomijane daty' },
  ruleExample: {
    en: 'Repeat daily, weekly, monthly or yearly, such as FREQ=WEEKLY;COUNT=8.',
    zh: '可按天、周、月或年重复，例如 FREQ=WEEKLY;COUNT=8。',
    pl: 'Powtarzaj co dzień, tydzień, miesiąc lub rok, np. FREQ=WEEKLY;COUNT=8.',
  },
  giveEnd: {
    en: 'Say how many times it repeats, or until which day.',
    zh: '请说明重复几次，或重复到哪一天。',
    pl: 'Podaj liczbę powtórzeń albo ostatni dzień.',
  },
  noDates: {
    en: 'That leaves no date to book.',
    zh: '这样就没有可预订的日期了。',
    pl: 'Nie zostaje żaden termin do zarezerwowania.',
  },
  checkSkipped: { en: 'Check the dates to skip.', zh: '请检查要跳过的日期。', pl: 'Sprawdź pomijane daty.' },
});

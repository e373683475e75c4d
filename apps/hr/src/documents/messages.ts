import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  myWeek: { en: 'My week', zh: '我的一周', pl: 'Mój tydzień' },
  myWeekRequest: {
    en: 'Sum up my week, {from} to {to}: my working hours, holidays, remote days and leave, and who on my team is out.',
    zh: '请汇总我 {from} 至 {to} 这一周的情况：工作时间、节假日、远程办公和休假，以及团队里有谁不在。',
    pl: 'Podsumuj mój tydzień od {from} do {to}: godziny pracy, święta, pracę zdalną i urlopy oraz kogo z zespołu nie będzie.',
  },
  monthEnd: { en: 'Month-end check', zh: '月末检查', pl: 'Kontrola na koniec miesiąca' },
  monthEndRequest: {
    en: 'Check my attendance for {month}. List each absence and missing punch that I should correct, and my leave requests that still wait.{manager, select, true { Do the same for my team, and show what waits for my approval.} other {}} Change nothing.',
    zh: '请检查我 {month} 的考勤，列出需要补卡的缺勤和缺卡，以及仍待审批的请假。{manager, select, true {也请检查我的团队，并列出等我审批的事项。} other {}}不要做任何更改。',
    pl: 'Sprawdź moją obecność za {month}. Wypisz nieobecności i braki odbić do skorygowania oraz moje wnioski urlopowe, które jeszcze czekają.{manager, select, true { To samo zrób dla mojego zespołu i pokaż, co czeka na moją akceptację.} other {}} Niczego nie zmieniaj.',
  },
});

import { defineRefusals } from '@atrium/mcp-kit';
import { messages as common } from '../common/messages.js';

export const refuse = defineRefusals({
  alreadyClocked: {
    code: 'already_clocked',
    status: 409,
    reason: {
      en: 'You already clocked {direction} at {time}.',
      zh: '你已在 {time} 打过{direction, select, in {上班} other {下班}}卡。',
      pl: '{direction, select, in {Wejście} other {Wyjście}} jest już odbite o {time}.',
    },
    nextStep: {
      en: 'If that time is wrong, ask for a correction.',
      zh: '如果时间有误，请申请补卡。',
      pl: 'Jeśli godzina jest błędna, poproś o korektę.',
    },
  },
  tooSoon: {
    code: 'punch_too_soon',
    status: 409,
    reason: {
      en: 'Your last punch was less than a minute ago, so this one would count as a repeat.',
      zh: '距上次打卡不足一分钟，本次会被视为重复打卡。',
      pl: 'Od ostatniego odbicia nie minęła minuta, więc to byłoby uznane za powtórzone.',
    },
    nextStep: { en: 'Try again in a minute.', zh: '请一分钟后再试。', pl: 'Spróbuj za minutę.' },
  },
  notEmployed: {
    code: 'outside_employment',
    reason: {
      en: '{date} is outside this person’s employment.',
      zh: '{date}不在任职期间内。',
      pl: '{date} wypada poza okresem zatrudnienia.',
    },
    nextStep: common.checkDates,
  },
  dayIsOver: {
    code: 'day_is_over',
    reason: {
      en: '{date} is already over.',
      zh: '{date}已经过去。',
      pl: 'Ten dzień pracy już minął: {date}.',
    },
    nextStep: {
      en: 'For a past day, ask for a correction with the hours that you worked.',
      zh: '过去的日期请申请补卡，并填写实际工作时间。',
      pl: 'Dla minionego dnia poproś o korektę z przepracowanymi godzinami.',
    },
  },
  noDaysToChange: {
    code: 'no_working_days',
    reason: {
      en: 'No working day needs changing in {dates}: each is off, on leave or already {place, select, remote {remote} other {in the office}}.',
      zh: '{dates}没有需要更改的工作日：均为休息、休假或已是{place, select, remote {远程办公} other {到岗办公}}。',
      pl: '{dates}: nie ma czego zmieniać. To dni wolne, urlop albo już praca {place, select, remote {zdalna} other {w biurze}}.',
    },
    nextStep: common.checkDates,
  },
});

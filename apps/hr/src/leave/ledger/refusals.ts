import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  noBalance: {
    code: 'leave_type_unlimited',
    reason: {
      en: '{type} has no limit, so it has no balance.',
      zh: '{type}不限额度，因此没有余额。',
      pl: '{type} nie ma limitu, więc nie ma też salda.',
    },
    nextStep: {
      en: 'Pick another type, or give this one an allowance first.',
      zh: '请选择其他类型，或先为该类型设置额度。',
      pl: 'Wybierz inny rodzaj albo najpierw ustal wymiar tego urlopu.',
    },
  },
  yearOutOfReach: {
    code: 'year_out_of_reach',
    reason: {
      en: 'Only last year, this year and next year can be adjusted.',
      zh: '只能调整去年、今年和明年的余额。',
      pl: 'Skorygować można tylko rok ubiegły, bieżący i przyszły.',
    },
    nextStep: { en: 'Check the year.', zh: '请核对年份。', pl: 'Sprawdź rok.' },
  },
  wouldOverdraw: {
    code: 'insufficient_balance',
    reason: {
      en: 'That would overdraw {year} by {days}.',
      zh: '这会使 {year} 年的余额透支 {days}。',
      pl: 'Saldo za {year} r. spadłoby poniżej zera o {days}.',
    },
    nextStep: {
      en: 'Take away fewer days, or cancel some leave first.',
      zh: '请少扣一些天数，或先撤销部分假期。',
      pl: 'Odejmij mniej dni albo najpierw anuluj część urlopu.',
    },
  },
});

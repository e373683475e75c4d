import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  otherCurrency: {
    code: 'different_currencies',
    reason: {
      en: 'These two payslips are in different currencies.',
      zh: '这两份工资条的币种不同。',
      pl: 'Te dwa paski są w różnych walutach.',
    },
    nextStep: messages.openInstead,
  },
  nothingEarlier: {
    code: 'nothing_to_compare',
    status: 404,
    reason: {
      en: 'There is no earlier payslip to compare {month} with.',
      zh: '{month}之前没有可供对比的工资条。',
      pl: 'Nie ma wcześniejszego paska, z którym można porównać {month}.',
    },
    nextStep: messages.openInstead,
  },
  noneIn: {
    code: 'payslip_not_found',
    status: 404,
    reason: {
      en: 'There is no published payslip for {year}.',
      zh: '{year} 年没有已发布的工资条。',
      pl: 'Nie ma opublikowanych pasków płacowych za {year} r.',
    },
    nextStep: { en: 'Try another year.', zh: '请换一个年份。', pl: 'Spróbuj innego roku.' },
  },
  noneYet: {
    code: 'payslip_not_found',
    status: 404,
    reason: messages.noneYet,
    nextStep: {
      en: 'Ask HR when to expect one.',
      zh: '发布时间请咨询人事部门。',
      pl: 'Zapytaj w kadrach, kiedy się pojawi.',
    },
  },
  noneFor: {
    code: 'payslip_not_found',
    status: 404,
    reason: {
      en: 'There is no published payslip for {month}.',
      zh: '{month}没有已发布的工资条。',
      pl: 'Nie ma opublikowanego paska płacowego za {month}.',
    },
    nextStep: {
      en: 'The latest is for {latest}.',
      zh: '最近一期是{latest}。',
      pl: 'Najnowszy jest za {latest}.',
    },
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  title: { en: 'Employee record', zh: '员工档案', pl: 'Karta pracownika' },
  employment: { en: 'Employment', zh: '任职', pl: 'Zatrudnienie' },
  balances: { en: 'Balances', zh: '假期余额', pl: 'Salda' },
  attendance: { en: 'Attendance', zh: '考勤', pl: 'Obecność' },
  leave: { en: 'Leave requests', zh: '请假申请', pl: 'Wnioski urlopowe' },
  corrections: { en: 'Corrections', zh: '补卡申请', pl: 'Korekty' },
  payslips: { en: 'Payslips', zh: '工资条', pl: 'Paski płacowe' },
  adjust: { en: 'Adjust balance', zh: '调整余额', pl: 'Skoryguj saldo' },
  joins: { en: 'Joins on {date}.', zh: '将于{date}入职。', pl: 'Pierwszy dzień pracy: {date}.' },
  leaves: {
    en: '{hasLeft, select, true {Left on} other {Leaves on}} {date}.',
    zh: '{hasLeft, select, true {已于} other {将于}}{date}离职。',
    pl: '{hasLeft, select, true {Zatrudnienie zakończyło się} other {Ostatni dzień pracy}}: {date}.',
  },
  moves: {
    en: 'A change of post is planned from {date}.',
    zh: '计划自{date}起变更任职。',
    pl: 'Zaplanowana zmiana obowiązuje od: {date}.',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  record: { en: 'Employee record', zh: '员工档案', pl: 'Kartoteka pracownika' },
  recordKept: {
    en: 'Names, email, phone, staff number and job title go. Dates and placements stay under a code, for past head counts.',
    zh: '姓名、常用名、邮箱、电话、工号和职位会被删除。日期和任职信息以代号形式保留，用于历史人数统计。',
    pl: 'Znikają imię i nazwisko, preferowane imię, e-mail, telefon, numer i stanowisko. Daty i przydziały zostają pod kodem, na potrzeby dawnych stanów zatrudnienia.',
  },
  stillEmployed: {
    en: 'The person is employed, or is due to come back.',
    zh: '此人仍在职，或即将重新入职。',
    pl: 'Ta osoba jest zatrudniona albo ma wrócić do pracy.',
  },
  delegations: { en: 'Delegations', zh: '审批委托', pl: 'Zastępstwa' },
  importedValues: {
    en: 'Digests of what staff lists said',
    zh: '员工名单内容的摘要值',
    pl: 'Skróty danych z list pracowników',
  },
  punches: { en: 'Punches', zh: '打卡记录', pl: 'Odbicia' },
  punchRepeats: {
    en: 'Punches imported more than once',
    zh: '重复导入的打卡记录',
    pl: 'Odbicia zaimportowane więcej niż raz',
  },
  remoteDays: { en: 'Remote days', zh: '远程办公日', pl: 'Dni pracy zdalnej' },
  timeKept: {
    en: 'They stay under a code, so that past attendance reports do not change.',
    zh: '以代号形式保留，以免历史考勤报表发生变化。',
    pl: 'Zostają pod kodem, żeby dawne raporty obecności się nie zmieniły.',
  },
  corrections: { en: 'Attendance corrections', zh: '补卡申请', pl: 'Korekty obecności' },
  leave: { en: 'Leave requests', zh: '请假申请', pl: 'Wnioski urlopowe' },
  ledger: { en: 'Leave ledger', zh: '假期台账', pl: 'Ewidencja urlopów' },
  importedBalances: { en: 'Imported leave balances', zh: '导入的假期余额', pl: 'Salda urlopów z importu' },
  figuresKept: {
    en: 'Notes and reasons go. Kinds, dates and days stay under a code, so that balances and reports still add up.',
    zh: '备注和原因会被删除。类型、日期和天数以代号形式保留，以保证余额和报表对得上。',
    pl: 'Znikają notatki i uzasadnienia. Rodzaje, daty i liczby dni zostają pod kodem, żeby salda i raporty się zgadzały.',
  },
  undecided: {
    en: 'Requests that still wait for a decision: {count}.',
    zh: '还有 {count} 条申请等待审批。',
    pl: 'Wnioski, które wciąż czekają na decyzję: {count}.',
  },
  payslips: { en: 'Payslips', zh: '工资条', pl: 'Paski wynagrodzeń' },
  payKept: {
    en: 'They stay under a code, for HR alone, so that each month’s payroll still adds up.',
    zh: '以代号形式保留且仅人事可见，以保证每月工资总额对得上。',
    pl: 'Zostają pod kodem i widzi je tylko dział kadr, żeby listy płac nadal się sumowały.',
  },
  draftPay: {
    en: 'A payslip is still a draft.',
    zh: '还有工资条处于草稿状态。',
    pl: 'Jeden z pasków wynagrodzeń jest jeszcze szkicem.',
  },
});

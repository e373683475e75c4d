import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  request: { en: '{type}, {dates}', zh: '{type}，{dates}', pl: '{type}, {dates}' },
  entitlement: {
    en: '{type}: allowance for {year}',
    zh: '{year} 年{type}额度',
    pl: '{type}: wymiar na {year} r.',
  },
  others: {
    en: '{count, plural, one {one other} other {# others}}',
    zh: '其他 {count} 人',
    pl: 'inni ({count})',
  },
  overdrawnBy: {
    en: '{name} ({days} in {year})',
    zh: '{name}（{year} 年超出 {days}）',
    pl: '{name} ({days} w {year} r.)',
  },
  overdrawn: {
    en: 'With this, more leave is booked than is available for {names}.',
    zh: '这样一来，以下人员已请的假将超出可用额度：{names}。',
    pl: 'Po tej zmianie zaplanowany urlop przekracza dostępny u tych osób: {names}.',
  },
  keptClosed: {
    en: 'Leave that is closed or paid stays as it was for {names}. If it should change, adjust the balance.',
    zh: '以下人员已结算或已计薪的假期保持不变：{names}。如需更改，请调整其余额。',
    pl: 'Urlop zamknięty lub rozliczony w płacach zostaje bez zmian u tych osób: {names}. W razie potrzeby skoryguj saldo.',
  },
  wasPaid: {
    en: 'This reaches into a month that has been paid. Published payslips stay as they are.',
    zh: '此变更涉及已发薪的月份，已发布的工资条保持不变。',
    pl: 'Zmiana sięga miesiąca, za który wypłacono już pensję. Opublikowane paski zostają bez zmian.',
  },
  keptImported: {
    en: 'The imported balance stays as its file said for {names}. For a real raise or cut of an allowance, choose “Change imported balances too”.',
    zh: '以下人员的余额保持导入文件中的数值：{names}。如果确实要增减额度，请勾选“同时调整已导入的余额”。',
    pl: 'Saldo z importu zostaje takie jak w pliku u tych osób: {names}. Jeśli wymiar naprawdę rośnie lub maleje, zaznacz „Zmień też salda z importu”.',
  },

  notifyRecharged: {
    en: 'Your leave for {dates} now takes {after} instead of {before}.',
    zh: '你{dates}的休假现按 {after}计算，原为 {before}。',
    pl: 'Twój urlop ({dates}) przeliczono: było {before}, jest {after}.',
  },
  notifyLapsed: {
    en: 'Your leave for {dates} was cancelled, because it lies outside your employment.',
    zh: '你{dates}的休假不在任职期间内，已被撤销。',
    pl: 'Twój urlop ({dates}) anulowano, bo wypada poza okresem zatrudnienia.',
  },
  notifyRestored: {
    en: 'Your leave for {dates} stands again, and takes {after}.',
    zh: '你{dates}的休假已恢复，共 {after}。',
    pl: 'Twój urlop ({dates}) przywrócono: {after}.',
  },
  notifyEntitlement: {
    en: 'Your leave allowance for {year} is now {after} instead of {before}.',
    zh: '你 {year} 年的假期额度现为 {after}，原为 {before}。',
    pl: 'Twój wymiar urlopu na {year} r. przeliczono: było {before}, jest {after}.',
  },
  notifyOverdrawn: {
    en: 'You now have {days} more leave booked in {year} than is available. Shorten it, or talk to HR.',
    zh: '你 {year} 年已请的假比可用额度多 {days}，请缩短假期或联系人事部门。',
    pl: 'Twój zaplanowany urlop w {year} r. przekracza teraz dostępny o {days}. Skróć go albo porozmawiaj z kadrami.',
  },

  staleLeave: { en: 'Leave to correct', zh: '待更正的假期', pl: 'Urlopy do przeliczenia' },
  staleFound: {
    en: '{count, plural, =0 {No leave needs correcting.} one {One request charges other days than its calendar gives.} other {# requests charge other days than their calendars give.}}',
    zh: '{count, plural, =0 {没有需要更正的假期。} other {有 # 条请假扣除的天数与日历不符。}}',
    pl: '{count, plural, =0 {Żaden urlop nie wymaga przeliczenia.} other {Wnioski, w których naliczone dni nie zgadzają się z kalendarzem: #.}}',
  },
  notifyStale: {
    en: 'Some leave charges other days than the calendars and schedules give. Nothing changes until you have looked at it and said yes.',
    zh: '部分假期扣除的天数与日历和班次不符。在你查看并确认之前不会有任何更改。',
    pl: 'W części urlopów naliczone dni nie zgadzają się z kalendarzami i grafikami. Nic się nie zmieni, dopóki tego nie sprawdzisz i nie potwierdzisz.',
  },
  charged: { en: 'Charged', zh: '已扣除', pl: 'Naliczono' },
  shouldBe: { en: 'Should be', zh: '应为', pl: 'Powinno być' },
  correct: { en: 'Correct', zh: '更正', pl: 'Przelicz' },
  correctAll: { en: 'Correct all', zh: '全部更正', pl: 'Przelicz wszystkie' },
  correctTitle: { en: 'Correct leave', zh: '更正假期', pl: 'Przelicz urlopy' },
  corrected: {
    en: '{preview, select, true {To be corrected} other {Corrected}}: {count, plural, one {one leave request} other {# leave requests}}.',
    zh: '{preview, select, true {拟更正} other {已更正}} {count} 条请假。',
    pl: '{preview, select, true {Do przeliczenia} other {Przeliczono}}: {count, plural, one {jeden wniosek} few {# wnioski} other {# wniosków}}.',
  },
});

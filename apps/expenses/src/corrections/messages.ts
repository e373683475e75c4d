import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  noRate: { en: 'no rate', zh: '缺汇率', pl: 'brak kursu' },
  financeApproves: { en: 'Finance approves too', zh: '还需财务审批', pl: 'Akceptuje też dział finansów' },
  managerApproves: { en: 'The manager approves', zh: '由经理审批', pl: 'Akceptuje kierownik' },
  claim: {
    en: '{kind, select, mileage {Mileage} per_diem {Per diem} other {Claim for {amount}}}, {date}',
    zh: '{date} 的{kind, select, mileage {里程补贴} per_diem {出差补贴} other {报销 {amount}}}',
    pl: '{kind, select, mileage {Kilometrówka} per_diem {Dieta} other {Wniosek o zwrot {amount}}}, {date}',
  },
  amountOf: { en: '{claim}: to be paid', zh: '{claim}：应付金额', pl: '{claim}: do wypłaty' },
  checksOf: { en: '{claim}: policy', zh: '{claim}：政策检查', pl: '{claim}: zasady' },
  statusOf: { en: '{claim}: status', zh: '{claim}：状态', pl: '{claim}: status' },
  yours: {
    en: 'Your claim for “{description}” was worked out again {cause, select, rate {after a change of exchange rates} allowance {after a change of allowances} policy {after a change of the expense policy} other {with the present rates and rules}}.',
    zh: '你的报销“{description}”已{cause, select, rate {因汇率变更} allowance {因补贴标准变更} policy {因报销政策变更} other {按现行汇率和规则}}重新计算。',
    pl: 'Twój wniosek „{description}” przeliczono {cause, select, rate {po zmianie kursów walut} allowance {po zmianie stawek} policy {po zmianie zasad rozliczania wydatków} other {według obecnych kursów i zasad}}.',
  },
  amountNow: {
    en: 'To be paid: {after} (before: {before}).',
    zh: '应付金额：{after}（原为 {before}）。',
    pl: 'Do wypłaty: {after} (wcześniej: {before}).',
  },
  checksNow: {
    en: 'Its amount stays. Under the policy: {checks}.',
    zh: '金额不变。政策检查：{checks}。',
    pl: 'Kwota się nie zmienia. Według zasad: {checks}.',
  },
  statusNow: { en: 'Status: {status}.', zh: '状态：{status}。', pl: 'Status: {status}.' },
  step: {
    en: '{cause, select, rate {Exchange rates changed} allowance {Allowances changed} policy {The policy changed} other {Worked out again}}{same, select, true {} other {: {before} → {after}}}',
    zh: '{cause, select, rate {汇率变更} allowance {补贴标准变更} policy {政策变更} other {重新计算}}{same, select, true {} other {：{before} → {after}}}',
    pl: '{cause, select, rate {Zmiana kursów} allowance {Zmiana stawek} policy {Zmiana zasad} other {Przeliczono ponownie}}{same, select, true {} other {: {before} → {after}}}',
  },
  needFinance: {
    en: '{count, plural, one {# approved claim was worked out again, and now needs} other {# approved claims were worked out again, and now need}} finance’s approval.',
    zh: '有 {count} 张已批准的报销单经重新计算后需要财务审批。',
    pl: 'Zaakceptowane wnioski, które po przeliczeniu wymagają akceptacji działu finansów: {count}.',
  },
  insteadOf: {
    en: '{name} ({kept}, which would now be {right})',
    zh: '{name}（{kept}，重新计算应为 {right}）',
    pl: '{name} ({kept}, po przeliczeniu {right})',
  },
  more: { en: '{count} more', zh: '另外 {count} 张', pl: 'jeszcze {count}' },
  paidStay: {
    en: '{count, plural, one {# claim is already paid, and is} other {# claims are already paid, and are}} not changed: {claims}.',
    zh: '有 {count} 张报销单已付款，不会更改：{claims}。',
    pl: 'Wypłacone już wnioski ({count}) pozostają bez zmian: {claims}.',
  },
  exportedStay: {
    en: 'Batch {reference} was exported for payment, so {count, plural, one {# claim in it is} other {# claims in it are}} not changed: {claims}. If the bank has not paid it, cancel the batch, which corrects them.',
    zh: '批次 {reference} 已导出付款，其中 {count} 张报销单不会更改：{claims}。如果银行尚未付款，取消该批次即可更正。',
    pl: 'Paczkę {reference} wyeksportowano już do wypłaty, więc jej wnioski ({count}) pozostają bez zmian: {claims}. Jeśli bank jej nie wypłacił, anuluj ją, a zostaną poprawione.',
  },

  staleClaims: { en: 'Claims to correct', zh: '待更正的报销单', pl: 'Wnioski do przeliczenia' },
  staleCount: {
    en: '{count, plural, =0 {Every open claim agrees} one {# open claim does not agree} other {# open claims do not agree}} with the present exchange rates, allowances and policy.',
    zh: '{count, plural, =0 {所有未付款的报销单都符合} other {有 # 张未付款的报销单不符合}}现行汇率、补贴标准和政策。',
    pl: '{count, plural, =0 {Wszystkie otwarte wnioski zgadzają się} one {# otwarty wniosek nie zgadza się} few {# otwarte wnioski nie zgadzają się} other {# otwartych wniosków nie zgadza się}} z obecnymi kursami, stawkami i zasadami.',
  },
  stored: { en: 'On the claim', zh: '当前金额', pl: 'We wniosku' },
  right: { en: 'Worked out again', zh: '重新计算后', pl: 'Po przeliczeniu' },
  withBank: {
    en: 'Exported for payment in {reference}',
    zh: '已随批次 {reference} 导出付款',
    pl: 'Wyeksportowany do wypłaty w paczce {reference}',
  },
  correct: { en: 'Correct', zh: '更正', pl: 'Przelicz' },
  correctAll: { en: 'Correct them all', zh: '全部更正', pl: 'Przelicz wszystkie' },
  correctClaims: {
    en: 'Correct outdated claims',
    zh: '更正过时的报销单',
    pl: 'Przelicz nieaktualne wnioski',
  },
  corrected: {
    en: '{preview, select, true {Correct {count, plural, one {# claim, and tell its owner} other {# claims, and tell their owners}}?} other {{count, plural, one {# claim is} other {# claims are}} corrected.}}',
    zh: '{preview, select, true {要更正 {count} 张报销单并通知申请人吗？} other {已更正 {count} 张报销单。}}',
    pl: '{preview, select, true {Przeliczyć wnioski ({count}) i powiadomić ich autorów?} other {Przeliczone wnioski: {count}.}}',
  },
  newTotal: {
    en: 'The total of batch {reference} changes from {before} to {after}.',
    zh: '批次 {reference} 的合计由 {before} 变为 {after}。',
    pl: 'Suma paczki {reference} zmienia się z {before} na {after}.',
  },
  emptied: {
    en: 'No claim is left in batch {reference}, which ends as cancelled.',
    zh: '批次 {reference} 中不再有报销单，随之取消。',
    pl: 'W paczce {reference} nie zostaje żaden wniosek, co ją anuluje.',
  },
});

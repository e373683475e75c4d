import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  batches: { en: 'Reimbursements', zh: '报销付款', pl: 'Wypłaty zwrotów' },
  batch: { en: 'Reimbursement batch', zh: '付款批次', pl: 'Paczka zwrotów' },
  createBatch: { en: 'Start a reimbursement batch', zh: '创建付款批次', pl: 'Utwórz paczkę zwrotów' },
  createIn: {
    en: 'Start a batch in {currency}',
    zh: '创建 {currency} 批次',
    pl: 'Utwórz paczkę w {currency}',
  },
  payBatch: { en: 'Mark as paid', zh: '标记为已付款', pl: 'Oznacz jako wypłaconą' },
  cancelBatch: { en: 'Cancel the batch', zh: '取消批次', pl: 'Anuluj paczkę' },
  reference: { en: 'Reference', zh: '批次号', pl: 'Numer paczki' },
  claims: { en: 'Claims', zh: '报销单数', pl: 'Wnioski' },
  total: { en: 'Total', zh: '合计', pl: 'Razem' },
  upTo: { en: 'Expenses up to', zh: '费用截止日期', pl: 'Wydatki do dnia' },
  staffNumber: { en: 'Staff number', zh: '工号', pl: 'Numer pracownika' },
  email: { en: 'Email', zh: '邮箱', pl: 'E-mail' },
  spent: { en: 'Amount spent', zh: '原币金额', pl: 'Kwota wydatku' },
  spentIn: { en: 'Currency spent', zh: '原币币种', pl: 'Waluta wydatku' },
  rateDate: { en: 'Date of the rate', zh: '汇率日期', pl: 'Data kursu' },
  status: {
    en: '{status, select, open {To be paid} paid {Paid} other {Cancelled}}',
    zh: '{status, select, open {待付款} paid {已付款} other {已取消}}',
    pl: '{status, select, open {Do wypłaty} paid {Wypłacona} other {Anulowana}}',
  },
  paymentsFile: {
    en: 'Payments, a row per person (CSV)',
    zh: '付款清单，每人一行（CSV）',
    pl: 'Przelewy, wiersz na osobę (CSV)',
  },
  claimsFile: {
    en: 'Details, a row per claim (CSV)',
    zh: '明细，每单一行（CSV）',
    pl: 'Szczegóły, wiersz na wniosek (CSV)',
  },
  due: {
    en: 'Approved, in no batch ({count})',
    zh: '已批准，未入批次（{count}）',
    pl: 'Zaakceptowane, poza paczkami ({count})',
  },
  contents: {
    en: '{count, plural, one {# claim} other {# claims}} for {total}',
    zh: '{count} 张报销单，共 {total}',
    pl: '{count, plural, one {# wniosek} few {# wnioski} other {# wniosków}} na {total}',
  },
  count: {
    en: '{count, plural, =0 {No batches} one {# batch} other {# batches}} found.',
    zh: '共 {count} 个付款批次。',
    pl: 'Liczba paczek: {count}.',
  },
  propose: {
    en: '{status, select, open {Start a batch of {contents}?} paid {Mark {reference}, {contents}, as paid? Its people are told.} other {Cancel {reference}, {contents}? Do so only if the bank has not paid it: its claims go into the next batch.}}',
    zh: '{status, select, open {要创建付款批次（{contents}）吗？} paid {要将 {reference}（{contents}）标记为已付款吗？相关员工会收到通知。} other {要取消 {reference}（{contents}）吗？请确认银行尚未付款：其中的报销单会进入下一批次。}}',
    pl: '{status, select, open {Utworzyć paczkę: {contents}?} paid {Oznaczyć {reference} ({contents}) jako wypłaconą? Jej odbiorcy dostaną powiadomienie.} other {Anulować {reference} ({contents})? Zrób to tylko wtedy, gdy bank jej nie wypłacił: jej wnioski trafią do następnej paczki.}}',
  },
  stands: {
    en: 'Batch {reference}, {contents}, is {status, select, open {ready to be paid} paid {marked as paid} other {cancelled}}.',
    zh: '批次 {reference}（{contents}）{status, select, open {等待付款} paid {已标记为已付款} other {已取消}}。',
    pl: 'Paczka {reference} ({contents}) jest {status, select, open {gotowa do wypłaty} paid {oznaczona jako wypłacona} other {anulowana}}.',
  },
  reimbursed: {
    en: 'Finance has reimbursed you: {contents} ({reference}).',
    zh: '财务已向你支付报销款：{contents}（{reference}）。',
    pl: 'Dział finansów wypłacił Ci zwrot: {contents} ({reference}).',
  },
  seeBatches: { en: 'See the list of batches.', zh: '请查看批次列表。', pl: 'Zajrzyj do listy paczek.' },
  leftOut: {
    en: '{count, plural, one {# approved claim has} other {# approved claims have}} an amount that the present rates do not give, and cannot go into a batch.',
    zh: '有 {count} 张已批准报销单的金额与现行汇率或标准不符，不能进入批次。',
    pl: 'Zaakceptowane wnioski, których kwoty nie zgadzają się z obecnymi kursami i stawkami, nie mogą trafić do paczki: {count}.',
  },
  correctFirst: {
    en: 'See “Claims to correct”.',
    zh: '请查看“待更正的报销单”。',
    pl: 'Zobacz „Wnioski do przeliczenia”.',
  },
  paidOutdated: {
    en: '{count, plural, one {# claim in it has} other {# claims in it have}} an amount that the present rates do not give. Once paid, it stays.',
    zh: '其中 {count} 张报销单的金额与现行汇率或标准不符，付款后不再更正。',
    pl: 'Wnioski w tej paczce, których kwoty nie zgadzają się z obecnymi kursami i stawkami: {count}. Po wypłacie już się nie zmienią.',
  },
  withheld: {
    en: '{count, plural, one {# claim in this batch has} other {# claims in this batch have}} an amount that the present rates do not give. The payments file is withheld until you use “Correct them all” under “Claims to correct”.',
    zh: '该批次中有 {count} 张报销单的金额与现行汇率或标准不符。请先在“待更正的报销单”中选择“全部更正”，再下载付款清单。',
    pl: 'Wnioski w tej paczce, których kwoty nie zgadzają się z obecnymi kursami i stawkami: {count}. Plik z przelewami pobierzesz po wybraniu „Przelicz wszystkie” na stronie „Wnioski do przeliczenia”.',
  },
  reopenBatch: { en: 'Reopen the batch', zh: '重新打开批次', pl: 'Otwórz paczkę ponownie' },
  proposeReopening: {
    en: 'Make {reference}, {contents}, wait for payment again?',
    zh: '要将 {reference}（{contents}）恢复为待付款吗？',
    pl: 'Przywrócić {reference} ({contents}) do wypłaty?',
  },
  mayBePaidTwice: {
    en: 'Its payments file can be downloaded again. Send it to the bank only if the bank has not paid it.',
    zh: '该批次的付款清单可再次下载。请确认银行尚未付款后再提交给银行。',
    pl: 'Jej plik z przelewami znów można pobrać. Wyślij go do banku tylko wtedy, gdy bank jej nie wypłacił.',
  },
  notPaidAfterAll: {
    en: 'Finance marked {reference} as paid by mistake. Your claims in it are still to be paid.',
    zh: '财务误将 {reference} 标记为已付款。你在其中的报销仍在等待付款。',
    pl: 'Dział finansów przez pomyłkę oznaczył {reference} jako wypłaconą. Twoje wnioski z tej paczki nadal czekają na wypłatę.',
  },
  goneClaim: {
    en: '{name}, {amount} ({status})',
    zh: '{name}，{amount}（{status}）',
    pl: '{name}, {amount} ({status})',
  },
  notBack: {
    en: '{count, plural, one {# claim has moved on, and stays} other {# claims have moved on, and stay}} out of it: {claims}.',
    zh: '有 {count} 张报销单的状态已改变，不会回到该批次：{claims}。',
    pl: 'Wnioski, które zmieniły już status ({count}), do niej nie wracają: {claims}.',
  },
  notInBatch: {
    en: 'No held claim is in this batch.',
    zh: '暂扣的报销单不在本批次中。',
    pl: 'Wstrzymanych wniosków nie ma w tej paczce.',
  },
  unapproved: {
    en: '{count, plural, one {# claim was never approved, so it leaves the batch and is as it was before.} other {# claims were never approved, so they leave the batch and are as they were before.}}',
    zh: '有 {count} 张报销单从未获批，将移出批次并恢复原来的状态。',
    pl: 'Wnioski, których nie zatwierdzono, opuszczają paczkę i wracają do poprzedniego stanu: {count}.',
  },
  somePayees: {
    en: 'Here are {count} of its {total} people, and their claims.',
    zh: '该批次共 {total} 人，以下是其中 {count} 人及其报销单。',
    pl: 'Oto część osób z tej paczki ({count} z {total}) i ich wnioski.',
  },
  emptied: {
    en: 'Its claims left it when it was cancelled.',
    zh: '批次取消时，其中的报销单已移出。',
    pl: 'Wnioski opuściły tę paczkę, gdy ją anulowano.',
  },
});

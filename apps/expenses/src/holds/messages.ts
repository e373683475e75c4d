import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  heldUntilAnswer: {
    en: 'Expenses was restored from a backup. No unpaid claim can be paid until the host has said what was lost, or you have cleared it.',
    zh: '报销系统已从备份恢复。在主机告知丢失了什么或财务核实之前，未付款的报销单都不能付款。',
    pl: 'System wydatków przywrócono z kopii zapasowej. Żadnego wniosku nie można wypłacić, dopóki host nie poda, co utracono, albo dział finansów go nie rozstrzygnie.',
  },
  waitsForAnswer: {
    en: 'Expenses was restored from a backup, so this claim will not be paid until it is clear that it was not paid already.',
    zh: '报销系统已从备份恢复，确认这笔费用此前未付款后才会付款。',
    pl: 'System wydatków przywrócono z kopii zapasowej, więc ten wniosek poczeka na wypłatę, aż będzie pewne, że wydatku jeszcze nie zwrócono.',
  },
  whoseLost: {
    en: 'The restore lost claims of these people that were in a batch, and may have been paid: {names}.',
    zh: '以下人员有已入批次、可能已付款的报销单在恢复备份时丢失：{names}。',
    pl: 'Przy przywracaniu kopii przepadły wnioski tych osób, które były już w paczce i mogły zostać wypłacone: {names}.',
  },
  moreMayCome: {
    en: 'Claims that were filed after the backup and paid may be filed again. Any that could be one will be held too.',
    zh: '备份之后提交且已付款的报销单可能会被重新提交，疑似重复的也会被暂扣。',
    pl: 'Wnioski złożone po wykonaniu kopii i już wypłacone mogą zostać złożone ponownie. Takie podejrzane wnioski też będą wstrzymywane.',
  },
  refiledNotice: {
    en: 'A new claim is held: it may repeat one that was paid, and then lost in the restore.',
    zh: '一张新报销单已被暂扣：它可能与恢复备份时丢失的已付款报销单重复。',
    pl: 'Wstrzymano nowy wniosek: może powtarzać wniosek wypłacony, a potem utracony przy przywracaniu kopii.',
  },
  financeChecks: {
    en: 'Expenses was restored from a backup, so finance will check that this was not paid already.',
    zh: '报销系统曾从备份恢复，财务会核实这笔费用此前是否已付款。',
    pl: 'System wydatków przywrócono z kopii zapasowej, więc dział finansów sprawdzi, czy tego wydatku już nie zwrócono.',
  },
  compare: {
    en: "Compare them with the bank's statement, and with any payments file that the bank still has to carry out.",
    zh: '请对照银行对账单，以及已交给银行但尚未执行的付款文件。',
    pl: 'Porównaj je z wyciągiem bankowym oraz z plikami przelewów, których bank jeszcze nie wykonał.',
  },
  why: { en: 'Why', zh: '原因', pl: 'Powód' },
  reason: {
    en: '{reason, select, batched {Batched, exported or paid after the backup} no_record {No record of what happened after the backup} refiled {May repeat a claim that was paid and lost} other {Waiting for the host to say what was lost}}',
    zh: '{reason, select, batched {备份之后曾入批次、导出或付款} no_record {没有备份之后的操作记录} refiled {可能与已付款但丢失的报销单重复} other {正在等待主机告知丢失了什么}}',
    pl: '{reason, select, batched {Po wykonaniu kopii trafił do paczki, banku lub wypłaty} no_record {Brak zapisów z okresu po wykonaniu kopii} refiled {Może powtarzać wniosek wypłacony i utracony} other {Czeka, aż host poda, co utracono}}',
  },
  clear: { en: 'Clear held claims', zh: '处理暂扣的报销单', pl: 'Rozstrzygnij wstrzymane wnioski' },
  outcome: { en: 'Payment', zh: '付款情况', pl: 'Wypłata' },
  proposeClearing: {
    en: '{outcome, select, paid {Record {count, plural, one {# claim} other {# claims}} ({total}) as already paid?} other {Release {count, plural, one {# claim} other {# claims}} ({total}) for payment, as not paid before?}}',
    zh: '{outcome, select, paid {将 {count} 张报销单（{total}）记为已付过款？} other {确认 {count} 张报销单（{total}）此前未付款，并放行付款？}}',
    pl: '{outcome, select, paid {Zapisać {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}} ({total}) jako już wypłacone?} other {Zwolnić do wypłaty {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}} ({total}) jako dotąd niewypłacone?}}',
  },
  cleared: {
    en: '{outcome, select, paid {Recorded {count, plural, one {# claim} other {# claims}} ({total}) as already paid.} other {Released {count, plural, one {# claim} other {# claims}} ({total}) for payment.}}',
    zh: '{outcome, select, paid {已将 {count} 张报销单（{total}）记为已付过款。} other {已放行 {count} 张报销单（{total}），可以付款。}}',
    pl: '{outcome, select, paid {Zapisano {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}} ({total}) jako już wypłacone.} other {Zwolniono do wypłaty {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}} ({total}).}}',
  },
  step: {
    en: 'Checked after a restore: {outcome, select, paid {already paid} other {not paid before}}',
    zh: '恢复备份后已核实：{outcome, select, paid {已付过款} other {此前未付款}}',
    pl: 'Sprawdzono po przywróceniu kopii: {outcome, select, paid {już wypłacony} other {dotąd niewypłacony}}',
  },
  lostClaims: {
    en: 'Notes of claims lost in a restore',
    zh: '恢复备份时丢失报销单的记录',
    pl: 'Zapisy o wnioskach utraconych przy przywracaniu kopii',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  broken: {
    en: '{breach, select, too_old {The age limit for “{category}” is {days} days, and {date} is longer ago.} over_cap {The cap for “{category}” is {limit} a claim, and this is over it.} other {A claim for “{category}” of {limit} or more needs a receipt.}}',
    zh: '{breach, select, too_old {“{category}”须在 {days} 天内报销，{date} 已超过期限。} over_cap {“{category}”的单笔上限是 {limit}，这笔已超出。} other {“{category}”报销达到 {limit} 就需要票据。}}',
    pl: '{breach, select, too_old {Termin rozliczenia w kategorii „{category}” to {days} dni, a ten wydatek ({date}) jest starszy.} over_cap {Limit w kategorii „{category}” to {limit} na wniosek, a ta kwota go przekracza.} other {W kategorii „{category}” wydatek od {limit} wymaga rachunku.}}',
  },
  mend: {
    en: '{breach, select, too_old {Check the date} over_cap {Claim no more than the cap} other {Attach it}}, or ask finance for an exception.',
    zh: '{breach, select, too_old {请核对日期} over_cap {请按上限报销} other {请上传票据}}，或向财务申请例外。',
    pl: '{breach, select, too_old {Sprawdź datę} over_cap {Rozlicz najwyżej kwotę limitu} other {Dołącz go}} albo poproś dział finansów o wyjątek.',
  },
  askForException: { en: 'Ask for an exception', zh: '申请例外', pl: 'Poproś o wyjątek' },
  flagged: {
    en: '{flag, select, too_old {It was claimed after the age limit.} over_cap {It is over the category’s cap.} receipt_required {It lacks the receipt that its amount needs.} same_expense {Possible duplicate: there is another claim for the same amount and day.} same_receipt {Possible duplicate: the same receipt is on another claim.} no_allowance {No allowance is in force for its days, so finance has to check its amount.} other {There is no rate from {currency} to {home} for that date yet, so finance has to add one.}}',
    zh: '{flag, select, too_old {已超过报销期限。} over_cap {已超过该类别的上限。} receipt_required {该金额需要票据，但没有提供。} same_expense {可能重复：已有一张日期和金额相同的报销单。} same_receipt {可能重复：同一张票据已用于另一张报销单。} no_allowance {这些日期没有生效的补贴标准，需要财务核对金额。} other {该日期还没有 {currency} 兑 {home} 的汇率，需要财务补录。}}',
    pl: '{flag, select, too_old {Zgłoszono po terminie.} over_cap {Kwota przekracza limit kategorii.} receipt_required {Brakuje rachunku wymaganego przy tej kwocie.} same_expense {Możliwy duplikat: istnieje inny wniosek z tą samą kwotą i datą.} same_receipt {Możliwy duplikat: ten sam rachunek jest w innym wniosku.} no_allowance {Na te dni nie obowiązuje żadna stawka, więc kwotę musi sprawdzić dział finansów.} other {Na ten dzień nie ma jeszcze kursu {currency} do {home}, więc musi go dodać dział finansów.}}',
  },
  flagName: {
    en: '{flag, select, too_old {Late} over_cap {Over the cap} receipt_required {No receipt} same_expense {Same amount and day} same_receipt {Receipt used before} no_allowance {No allowance} other {No rate}}',
    zh: '{flag, select, too_old {超期} over_cap {超上限} receipt_required {缺票据} same_expense {同日同金额} same_receipt {票据重复} no_allowance {缺补贴标准} other {缺汇率}}',
    pl: '{flag, select, too_old {Po terminie} over_cap {Ponad limit} receipt_required {Brak rachunku} same_expense {Ta sama kwota i data} same_receipt {Rachunek już użyty} no_allowance {Brak stawki} other {Brak kursu}}',
  },
  financeToo: {
    en: 'It also needs finance’s approval.',
    zh: '这笔报销还需要财务审批。',
    pl: 'Wymaga też akceptacji działu finansów.',
  },

  policy: { en: 'Expense policy', zh: '报销政策', pl: 'Zasady rozliczania wydatków' },
  cap: { en: 'Cap per claim', zh: '单笔上限', pl: 'Limit na wniosek' },
  receiptFrom: { en: 'Receipt from', zh: '票据起点', pl: 'Rachunek od' },
  financeFrom: { en: 'Finance approves from', zh: '财务审批起点', pl: 'Akceptacja finansów od' },
  oldestDays: { en: 'Days to claim', zh: '报销期限（天）', pl: 'Dni na rozliczenie' },
  noCap: { en: 'None', zh: '不限', pl: 'Brak' },
  limits: {
    en: '{category}: {hasCap, select, true {at most {cap} a claim} other {no cap}}, a receipt from {receiptFrom}, finance’s approval from {financeFrom}, claimed within {days} days.',
    zh: '{category}：{hasCap, select, true {单笔最多 {cap}} other {不设上限}}，满 {receiptFrom} 需要票据，满 {financeFrom} 需要财务审批，须在 {days} 天内报销。',
    pl: '{category}: {hasCap, select, true {najwyżej {cap} na wniosek} other {bez limitu}}, rachunek od {receiptFrom}, akceptacja finansów od {financeFrom}, rozliczenie w ciągu {days} dni.',
  },
  inGeneral: {
    en: 'Unless a category says otherwise',
    zh: '除类别另有规定外',
    pl: 'O ile kategoria nie stanowi inaczej',
  },
  exceptions: {
    en: 'A claim that breaks a rule needs a reason, and finance decides it after the manager.',
    zh: '不符合规定的报销需要说明原因，经理审批后由财务决定。',
    pl: 'Wniosek niezgodny z zasadami wymaga uzasadnienia, a po kierowniku rozpatruje go dział finansów.',
  },

  rules: { en: 'Policy rules', zh: '报销规则', pl: 'Reguły wydatków' },
  ruleCount: {
    en: '{count, plural, one {# rule} other {# rules}}.',
    zh: '共 {count} 条规则。',
    pl: 'Liczba reguł: {count}.',
  },
  defaults: {
    en: 'An empty limit is left to a wider rule. Where no rule sets one: no cap, a receipt from {receiptFrom, number}, finance’s approval from {financeFrom, number} in the office’s currency, and {days} days to claim.',
    zh: '留空的限额沿用范围更大的规则。没有任何规则时：不设上限，按办公室本位币满 {receiptFrom, number} 需要票据，满 {financeFrom, number} 需要财务审批，须在 {days} 天内报销。',
    pl: 'Pusty limit wynika z ogólniejszej reguły. Gdy żadna go nie ustala: bez limitu kwoty, rachunek od {receiptFrom, number}, akceptacja finansów od {financeFrom, number} w walucie biura i {days} dni na rozliczenie.',
  },
  officeCurrency: { en: 'Office currency', zh: '办公室本位币', pl: 'Waluta biura' },
  any: { en: 'All', zh: '全部', pl: 'Wszystkie' },
  addRule: { en: 'Add a rule', zh: '添加规则', pl: 'Dodaj regułę' },
  edit: { en: 'Edit', zh: '编辑', pl: 'Edytuj' },
  remove: { en: 'Remove', zh: '删除', pl: 'Usuń' },
  saveRule: { en: 'Save a policy rule', zh: '保存报销规则', pl: 'Zapisz regułę wydatków' },
  removeRule: { en: 'Remove a policy rule', zh: '删除报销规则', pl: 'Usuń regułę wydatków' },
  ruleSaved: {
    en: '{preview, select, true {Save this rule for new and open claims? Paid ones stay as they are.} other {The rule is saved, and holds for new and open claims.}}',
    zh: '{preview, select, true {要保存这条规则并用于新的和未付款的报销吗？已付款的不受影响。} other {规则已保存，适用于新的和未付款的报销。}}',
    pl: '{preview, select, true {Zapisać tę regułę dla nowych i otwartych wniosków? Wypłacone pozostaną bez zmian.} other {Zapisano regułę. Obowiązuje dla nowych i otwartych wniosków.}}',
  },
  replacesRule: {
    en: 'This takes the place of the rule that already exists for that category and currency.',
    zh: '这会替换该类别和币种已有的规则。',
    pl: 'Zastępuje to regułę, która już istnieje dla tej kategorii i waluty.',
  },
  jump: {
    en: 'Check “{limit}”: {after} is an unusual jump from {before}.',
    zh: '请核对“{limit}”：{after} 与原来的 {before} 相差异常大。',
    pl: 'Sprawdź pole „{limit}”: {after} to nietypowy skok wobec {before}.',
  },
  ruleRemoved: {
    en: '{preview, select, true {Remove this rule?} other {The rule is removed.}}',
    zh: '{preview, select, true {要删除这条规则吗？} other {规则已删除。}}',
    pl: '{preview, select, true {Usunąć tę regułę?} other {Usunięto regułę.}}',
  },
  reload: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
});

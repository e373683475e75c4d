import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  currencyOrOffice: {
    en: 'Currency, if not your office’s',
    zh: '币种（默认为本位币）',
    pl: 'Waluta, jeśli inna niż w biurze',
  },
  propose: {
    en: 'Submit a claim for {amount}, spent on {date}?',
    zh: '要提交 {date} 的报销 {amount} 吗？',
    pl: 'Złożyć wniosek o zwrot {amount} (data wydatku: {date})?',
  },
  submittedTitle: { en: 'Claim submitted', zh: '报销单已提交', pl: 'Wniosek złożony' },
  done: {
    en: 'Your claim for {amount}, spent on {date}, is submitted.',
    zh: '已提交 {date} 的报销 {amount}。',
    pl: 'Złożono wniosek o zwrot {amount} (data wydatku: {date}).',
  },
  changeClaim: { en: 'Change an expense claim', zh: '修改报销单', pl: 'Zmień wniosek o zwrot' },
  proposeChange: {
    en: 'Send the claim for approval again, as {amount} spent on {date}?',
    zh: '要将报销单改为 {date} 的 {amount} 并重新提交审批吗？',
    pl: 'Wysłać wniosek ponownie do akceptacji na kwotę {amount} (data wydatku: {date})?',
  },
  withdrawClaim: { en: 'Withdraw an expense claim', zh: '撤回报销单', pl: 'Wycofaj wniosek o zwrot' },
  proposeWithdrawal: {
    en: 'Withdraw your claim for {amount}, spent on {date}?',
    zh: '要撤回 {date} 的报销 {amount} 吗？',
    pl: 'Wycofać wniosek o zwrot {amount} (data wydatku: {date})?',
  },
  isWithdrawn: {
    en: 'Your claim for {amount}, spent on {date}, is withdrawn.',
    zh: '已撤回 {date} 的报销 {amount}。',
    pl: 'Wycofano wniosek o zwrot {amount} (data wydatku: {date}).',
  },
  financeToo: {
    en: 'It also needs finance’s approval.',
    zh: '这笔报销还需要财务审批。',
    pl: 'Wymaga też akceptacji działu finansów.',
  },
  askForException: { en: 'Ask for an exception', zh: '申请例外', pl: 'Poproś o wyjątek' },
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
  unknownProject: {
    en: 'You have no project called “{name}”.',
    zh: '你没有名为“{name}”的项目。',
    pl: 'Nie masz projektu o nazwie „{name}”.',
  },
  memberships: {
    en: 'Projects that they can charge as a member',
    zh: '作为成员可计入费用的项目',
    pl: 'Projekty, które osoba może obciążać jako członek',
  },
});

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  inbox: { en: 'Approvals', zh: '待审批', pl: 'Do akceptacji' },
  from: { en: 'From', zh: '申请人', pl: 'Od kogo' },
  request: { en: 'Request', zh: '申请', pl: 'Wniosek' },
  when: { en: 'When', zh: '日期', pl: 'Kiedy' },
  size: { en: 'How much', zh: '金额或天数', pl: 'Ile' },
  since: { en: 'Asked', zh: '提交于', pl: 'Złożono' },
  toDecide: { en: 'Waiting for your decision', zh: '待你审批', pl: 'Do Twojej decyzji' },
  ownWaiting: { en: 'Your open requests', zh: '我的待处理申请', pl: 'Twoje otwarte wnioski' },
  requests: { en: 'Requests', zh: '申请', pl: 'Wnioski' },
  waiting: {
    en: '{total, plural, =0 {Nothing waits} one {# request waits} other {# requests wait}} for your decision.',
    zh: '{total, plural, =0 {没有} other {有 # 项}}等待你审批的申请。',
    pl: '{total, plural, =0 {Nic nie czeka} one {# wniosek czeka} few {# wnioski czekają} other {# wniosków czeka}} na Twoją decyzję.',
  },
  waitingFrom: {
    en: '{total, plural, =0 {No request} one {# request} other {# requests}} from “{name}” {total, plural, =0 {waits} one {waits} other {wait}} for your decision. From others: {others}.',
    zh: '“{name}”{total, plural, =0 {没有} other {有 # 项}}等待你审批的申请。其他人的申请有 {others} 项。',
    pl: '„{name}”: {total, plural, =0 {żaden wniosek nie czeka} one {# wniosek czeka} few {# wnioski czekają} other {# wniosków czeka}} na Twoją decyzję. Od innych osób: {others}.',
  },
  waitingElsewhere: {
    en: 'Apart from {servers}, {total, plural, =0 {nothing waits} one {# request waits} other {# requests wait}} for your decision.',
    zh: '除 {servers} 之外，{total, plural, =0 {没有} other {有 # 项}}等待你审批的申请。',
    pl: 'Nie licząc {servers}, {total, plural, =0 {nic nie czeka} one {# wniosek czeka} few {# wnioski czekają} other {# wniosków czeka}} na Twoją decyzję.',
  },
  myRequests: { en: 'My requests', zh: '我的申请', pl: 'Moje wnioski' },
  own: {
    en: '{waiting, plural, =0 {None of your requests is} one {# of your requests is} other {# of your requests are}} waiting{decided, plural, =0 {} one {, and # was settled in the last {days} days} other {, and # were settled in the last {days} days}}.',
    zh: '你{waiting, plural, =0 {没有} other {有 # 项}}等待处理的申请{decided, plural, =0 {} other {，最近 {days} 天有 # 项已处理}}。',
    pl: 'Twoje wnioski: {waiting, plural, =0 {żaden nie czeka} few {# czekają} other {# czeka}}{decided, plural, =0 {} other {, a # zamknięto w ostatnich {days} dniach}}.',
  },
  ownElsewhere: {
    en: 'Apart from {servers}, {waiting, plural, =0 {none of your requests is} one {# of your requests is} other {# of your requests are}} waiting.',
    zh: '除 {servers} 之外，你{waiting, plural, =0 {没有} other {有 # 项}}等待处理的申请。',
    pl: 'Twoje wnioski, nie licząc {servers}: {waiting, plural, =0 {żaden nie czeka} few {# czekają} other {# czeka}}.',
  },
  approveAll: { en: 'Approve these {count}', zh: '批准这 {count} 项', pl: 'Zatwierdź wszystkie ({count})' },
  decideSeveral: { en: 'Decide several requests', zh: '批量审批', pl: 'Rozpatrz kilka wniosków' },
  proposeSeveral: {
    en: '{decision, select, approve {Approve} other {Reject}} {count, plural, one {# request} other {# requests}}',
    zh: '{decision, select, approve {批准} other {拒绝}} {count} 项申请',
    pl: '{decision, select, approve {Zatwierdź} other {Odrzuć}} {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}}',
  },
  decidedSeveral: {
    en: '{count, plural, one {# request} other {# requests}} {decision, select, approve {approved} other {rejected}}',
    zh: '已{decision, select, approve {批准} other {拒绝}} {count} 项申请',
    pl: '{decision, select, approve {Zatwierdzono} other {Odrzucono}} {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}}',
  },
  sentence: { en: '{done}.', zh: '{done}。', pl: '{done}.' },
  someLeftOut: {
    en: '{done}; {left} left out.',
    zh: '{done}，另有 {left} 项未处理。',
    pl: '{done}; pominięte: {left}.',
  },
  leftOut: { en: 'Left out: {reason}', zh: '未处理：{reason}', pl: 'Pominięto: {reason}' },
  unknownRequest: {
    en: 'There is no such request for you to decide.',
    zh: '没有这项需要你审批的申请。',
    pl: 'Nie masz takiego wniosku do rozpatrzenia.',
  },
  openInbox: {
    en: 'Your approvals show what is waiting.',
    zh: '可在“待审批”中查看。',
    pl: 'Listę znajdziesz w „Do akceptacji”.',
  },
  overdue: {
    en: '{count, plural, one {# request has} other {# requests have}} waited more than {days} days for your decision.',
    zh: '有 {count} 项申请已等待你审批超过 {days} 天。',
    pl: '{count, plural, one {# wniosek czeka} few {# wnioski czekają} other {# wniosków czeka}} na Twoją decyzję ponad {days} dni.',
  },
});

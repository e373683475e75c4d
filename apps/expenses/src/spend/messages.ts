import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  spend: { en: 'Spend', zh: '费用统计', pl: 'Wydatki' },
  teamSpend: { en: 'Your team’s spend', zh: '团队费用统计', pl: 'Wydatki Twojego zespołu' },
  reportIn: { en: 'Report in', zh: '统计币种', pl: 'Waluta raportu' },
  total: { en: 'Claimed', zh: '报销总额', pl: 'Zgłoszone' },
  undecided: { en: 'Of that, not yet approved', zh: '其中尚未批准', pl: 'W tym niezaakceptowane' },
  byCategory: { en: 'By category', zh: '按类别', pl: 'Według kategorii' },
  byProject: { en: 'By project', zh: '按项目', pl: 'Według projektu' },
  byMonth: { en: 'By month', zh: '按月份', pl: 'Według miesiąca' },
  noProject: { en: 'No project', zh: '无项目', pl: 'Bez projektu' },
  otherProjects: { en: 'All other projects', zh: '其他所有项目', pl: 'Pozostałe projekty' },
  summary: {
    en: '{dates}: {count, plural, =0 {no claims} one {# claim for {total}} other {# claims for {total}}}.',
    zh: '{dates}：{count, plural, =0 {没有报销} other {# 张报销单，共 {total}}}。',
    pl: '{dates}: {count, plural, =0 {brak wniosków} one {# wniosek na {total}} few {# wnioski na {total}} other {# wniosków na {total}}}.',
  },
  unconverted: {
    en: 'The amounts leave out {count, plural, one {# claim that has} other {# claims that have}} no rate to {currency}.',
    zh: '有 {count} 张报销单缺少兑 {currency} 的汇率，未计入金额。',
    pl: 'Kwoty nie obejmują wniosków bez kursu do {currency} (liczba: {count}).',
  },

  monthEnd: { en: 'Month-end check', zh: '月末检查', pl: 'Kontrola na koniec miesiąca' },
  ownCheck: {
    en: 'Help me close my expenses for {month}. List my claims from {from} to {to}. Point out those that were returned, lack a receipt or a rate, or look like duplicates, and say what is still to be paid to me. Then tell me from the expense policy how long I have to claim the rest.',
    zh: '帮我核对 {month} 的报销。列出我从 {from} 到 {to} 的报销单，指出被退回、缺票据、缺汇率或疑似重复的，并说明还有多少没付给我。再根据报销政策告诉我其余费用还能在多久内报销。',
    pl: 'Pomóż mi zamknąć wydatki za {month}. Pokaż moje wnioski od {from} do {to}. Wskaż odesłane, te bez rachunku lub kursu i możliwe duplikaty oraz podaj, ile jeszcze mam dostać. Potem sprawdź w zasadach, ile mam czasu na zgłoszenie reszty.',
  },
  deciderCheck: {
    en: 'Show what waits for my approval, and the spend from {from} to {to} by category and project.',
    zh: '列出等待我审批的申请，以及 {from} 到 {to} 按类别和项目统计的费用。',
    pl: 'Pokaż, co czeka na moją akceptację, oraz wydatki od {from} do {to} według kategorii i projektu.',
  },
  financeCheck: {
    en: 'For the company, claims up to {to} stand as follows: {undecided} undecided, {unconverted} with no rate, {due} approved but in no batch, {scheduled} in batches not marked as paid. Tell me what to do first.',
    zh: '全公司截至 {to} 的报销单：{undecided} 张未审批，{unconverted} 张缺汇率，{due} 张已批准但未入批次，{scheduled} 张所在批次尚未标记为已付款。告诉我应先处理什么。',
    pl: 'Stan wniosków w firmie do {to}: nierozpatrzone: {undecided}, bez kursu: {unconverted}, zaakceptowane poza paczkami: {due}, w niewypłaconych paczkach: {scheduled}. Powiedz, od czego zacząć.',
  },
  changeNothing: { en: 'Change nothing.', zh: '不要做任何更改。', pl: 'Niczego nie zmieniaj.' },
});

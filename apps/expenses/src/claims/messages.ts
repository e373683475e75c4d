import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  submitClaim: { en: 'Claim an expense', zh: '提交费用报销', pl: 'Rozlicz wydatek' },
  listClaims: { en: 'My expense claims', zh: '我的报销单', pl: 'Moje wnioski o zwrot wydatków' },
  amount: { en: 'Amount', zh: '金额', pl: 'Kwota' },
  currency: { en: 'Currency', zh: '币种', pl: 'Waluta' },
  date: { en: 'Date', zh: '日期', pl: 'Data' },
  category: { en: 'Category', zh: '类别', pl: 'Kategoria' },
  description: { en: 'Description', zh: '说明', pl: 'Opis' },
  status: { en: 'Status', zh: '状态', pl: 'Status' },
  from: { en: 'From', zh: '开始日期', pl: 'Od' },
  to: { en: 'To', zh: '结束日期', pl: 'Do' },
  homeAmount: { en: 'In your office’s currency', zh: '折合本位币', pl: 'W walucie biura' },
  rate: { en: 'Exchange rate', zh: '汇率', pl: 'Kurs' },
  rateOn: {
    en: '1 {currency} = {rate} ({date})',
    zh: '1 {currency} = {rate}（{date}）',
    pl: '1 {currency} = {rate} ({date})',
  },
  converted: { en: '{amount} ({home})', zh: '{amount}（折合 {home}）', pl: '{amount}, czyli {home}' },

  travel: { en: 'Travel', zh: '差旅交通', pl: 'Podróże' },
  meals: { en: 'Meals', zh: '餐饮', pl: 'Posiłki' },
  lodging: { en: 'Lodging', zh: '住宿', pl: 'Noclegi' },
  supplies: { en: 'Supplies and equipment', zh: '办公用品和设备', pl: 'Materiały i sprzęt' },
  software: { en: 'Software', zh: '软件', pl: 'Oprogramowanie' },
  training: { en: 'Training', zh: '培训', pl: 'Szkolenia' },
  communications: { en: 'Phone and internet', zh: '通讯', pl: 'Telefon i internet' },
  other: { en: 'Other', zh: '其他', pl: 'Inne' },

  submitted: { en: 'Awaiting approval', zh: '待审批', pl: 'Czeka na akceptację' },
  approved: { en: 'Approved', zh: '已批准', pl: 'Zaakceptowany' },
  paid: { en: 'Paid', zh: '已付款', pl: 'Wypłacony' },
  rejected: { en: 'Rejected', zh: '已驳回', pl: 'Odrzucony' },
  wantsReceipt: {
    en: '{status}, needs a receipt',
    zh: '{status}，需补票据',
    pl: '{status}, wymaga rachunku',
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
  receiptNote: {
    en: 'A claim of {threshold} or more needs a receipt, so keep yours for finance.',
    zh: '{threshold} 及以上的报销需要票据，请保留好交给财务。',
    pl: 'Wydatek od {threshold} wymaga rachunku, więc zachowaj go dla działu finansów.',
  },
  noRateNote: {
    en: 'There is no rate from {currency} to {home} for that date, so the amount stays unconverted. Keep your receipt.',
    zh: '该日期没有 {currency} 兑 {home} 的汇率，金额暂不折算。请保留票据。',
    pl: 'Na ten dzień nie ma kursu {currency} do {home}, więc kwota pozostaje nieprzeliczona. Zachowaj rachunek.',
  },

  noClaims: {
    en: 'You have no expense claims.',
    zh: '你还没有报销单。',
    pl: 'Nie masz wniosków o zwrot wydatków.',
  },
  noneMatch: {
    en: 'None of your claims match that.',
    zh: '没有符合条件的报销单。',
    pl: 'Żaden z Twoich wniosków nie pasuje.',
  },
  listed: {
    en: '{count, plural, one {# claim} other {# claims}} found. The latest is for {amount}, spent on {date}. Status: {status}.',
    zh: '共有 {count} 张报销单。最近一张是 {date} 的 {amount}：{status}。',
    pl: 'Znaleziono {count, plural, one {# wniosek} few {# wnioski} other {# wniosków}}. Najnowszy: {amount}, {date}. Status: {status}.',
  },
  listedMore: {
    en: 'Here are more of the {count} claims.',
    zh: '以下是 {count} 张报销单中的后续部分。',
    pl: 'Oto kolejne z {count} wniosków.',
  },
  counted: { en: '{status} ({count})', zh: '{status}（{count}）', pl: '{status} ({count})' },
  inOtherStatuses: {
    en: 'Left out for their status: {counts}.',
    zh: '另有其他状态的报销单：{counts}。',
    pl: 'Pominięte ze względu na status: {counts}.',
  },
  anyStatus: { en: 'Show every status', zh: '显示所有状态', pl: 'Pokaż wszystkie statusy' },
  plusUnconverted: {
    en: '{amount} and {count} unconverted',
    zh: '{amount}，另有 {count} 张未折算',
    pl: '{amount} i nieprzeliczone: {count}',
  },

  unknownCurrency: {
    en: '{currency} is not a currency.',
    zh: '{currency} 不是有效的币种。',
    pl: '{currency} nie jest kodem waluty.',
  },
  useIsoCode: {
    en: 'Use its ISO 4217 code, such as EUR, PLN or CNY.',
    zh: '请使用 ISO 4217 代码，如 CNY、USD 或 EUR。',
    pl: 'Podaj kod ISO 4217, np. PLN, EUR lub USD.',
  },
  tooManyDecimals: {
    en: 'Amounts in {currency} have {digits, plural, =0 {no decimals} other {at most # decimals}}, so {amount} is not possible.',
    zh: '{currency} 金额{digits, plural, =0 {没有小数} other {最多有 # 位小数}}，不能是 {amount}。',
    pl: 'Kwoty w {currency} {digits, plural, =0 {nie mają części ułamkowej} other {mają najwyżej # miejsca po przecinku}}, więc {amount} nie jest poprawną kwotą.',
  },
  checkAmount: {
    en: 'Check the amount on the receipt.',
    zh: '请核对票据上的金额。',
    pl: 'Sprawdź kwotę na rachunku.',
  },
  inTheFuture: {
    en: '{date} is in the future.',
    zh: '{date} 还没有到。',
    pl: 'Ten dzień ({date}) jeszcze nie nadszedł.',
  },
  claimAfterwards: {
    en: 'Give the day on which you paid, or claim it afterwards.',
    zh: '请填写实际付款的日期，或在付款后再报销。',
    pl: 'Podaj dzień zapłaty albo rozlicz wydatek po jego poniesieniu.',
  },
  tooOld: {
    en: 'An expense can be claimed for {days} days, so the earliest date is {date}.',
    zh: '费用须在 {days} 天内报销，最早的日期是 {date}。',
    pl: 'Wydatek można rozliczyć w ciągu {days} dni, więc najwcześniejsza data to {date}.',
  },
  askFinance: {
    en: 'Check the date, or talk to finance.',
    zh: '请核对日期，或联系财务部。',
    pl: 'Sprawdź datę lub skontaktuj się z działem finansów.',
  },
  unknownCategory: {
    en: 'There is no category called “{name}”.',
    zh: '没有名为“{name}”的类别。',
    pl: 'Nie ma kategorii „{name}”.',
  },
  unknownStatus: {
    en: 'There is no status called “{name}”.',
    zh: '没有名为“{name}”的状态。',
    pl: 'Nie ma statusu „{name}”.',
  },
  chooseFrom: { en: 'Choose from {names}.', zh: '可选：{names}。', pl: 'Do wyboru: {names}.' },
  backwardRange: {
    en: 'The last day is before the first.',
    zh: '结束日期早于开始日期。',
    pl: 'Ostatni dzień jest wcześniejszy niż pierwszy.',
  },
  correctDates: { en: 'Correct the dates.', zh: '请修改日期。', pl: 'Popraw daty.' },
});

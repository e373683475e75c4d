import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  largeAdjustment: {
    en: 'That is more than a whole year’s allowance, which is {days}.',
    zh: '这超过了全年的额度（{days}）。',
    pl: 'To więcej niż cały roczny wymiar ({days}).',
  },

  balances: { en: 'Leave balances', zh: '员工假期余额', pl: 'Salda urlopów' },
  balancesOf: { en: '{type}, {year}', zh: '{year} 年{type}', pl: '{type}, {year}' },
  myTeam: { en: 'My team', zh: '我的团队', pl: 'Mój zespół' },
  order: { en: 'Order', zh: '排序', pl: 'Kolejność' },
  personLeft: { en: '{name} ({days})', zh: '{name}（{days}）', pl: '{name} ({days})' },
  mostLeft: {
    en: '{subtitle}. Most days left: {people}.',
    zh: '{subtitle}剩余最多的是：{people}。',
    pl: '{subtitle}. Najwięcej zostało: {people}.',
  },
  staffNumber: { en: 'Staff number', zh: '工号', pl: 'Numer pracownika' },
  adjust: { en: 'Adjust', zh: '调整', pl: 'Skoryguj' },
  takenBack: { en: 'Taken back: {reason}', zh: '撤销：{reason}', pl: 'Cofnięto: {reason}' },
  adjustTitle: { en: 'Adjust a leave balance', zh: '调整假期余额', pl: 'Skoryguj saldo urlopu' },
  daysToAdd: {
    en: 'Days to add (minus to take away)',
    zh: '增加天数（负数为扣减）',
    pl: 'Dni do dodania (ujemne odejmują)',
  },
  reason: { en: 'Reason', zh: '原因', pl: 'Powód' },
  adjusted: {
    en: '{name}, {type}, {year}: {preview, select, true {to be} other {was}} adjusted by {days}, which leaves {available}.',
    zh: '{name}的 {year} 年{type}{preview, select, true {拟} other {已}}调整 {days}，调整后可用 {available}。',
    pl: '{name}, {type}, {year}: {preview, select, true {proponowana} other {zapisana}} korekta o {days}; zostaje {available}.',
  },
  notifyAdjusted: {
    en: 'HR has adjusted your leave balance for {year} by {days}.',
    zh: '人事部门把你 {year} 年的假期余额调整了 {days}。',
    pl: 'Kadry skorygowały Twoje saldo urlopu za {year} r. o {days}.',
  },
  record: { en: 'Record leave', zh: '登记休假', pl: 'Wpisz urlop' },

  date: { en: 'Date', zh: '日期', pl: 'Data' },
  entry: { en: 'Entry', zh: '事项', pl: 'Pozycja' },
  days: { en: 'Days', zh: '天数', pl: 'Dni' },
  total: { en: 'Total', zh: '合计', pl: 'Razem' },
  grant: { en: 'Earned', zh: '发放', pl: 'Naliczenie' },
  carry_over: { en: 'Carried over', zh: '结转', pl: 'Przeniesienie' },
  expiry: { en: 'Expired', zh: '过期', pl: 'Wygaśnięcie' },
  adjustment: { en: 'Adjustment', zh: '调整', pl: 'Korekta' },
  correction: { en: 'Corrected', zh: '更正', pl: 'Przeliczenie' },
  recharged: {
    en: '{dates}, from {before} to {after}',
    zh: '{dates}，由 {before}改为 {after}',
    pl: '{dates}, {before} → {after}',
  },
  correctedOn: { en: 'corrected on {date}', zh: '{date}更正', pl: 'przeliczono {date}' },
  entryWith: { en: '{entry}: {reason}', zh: '{entry}：{reason}', pl: '{entry}: {reason}' },
  approved: { en: 'Approved leave', zh: '已批准的假期', pl: 'Urlop zatwierdzony' },
  pending: { en: 'Pending leave', zh: '待批的假期', pl: 'Urlop oczekujący' },
  balanceCard: { en: 'Leave balance, {year}', zh: '{year} 年假期余额', pl: 'Saldo urlopu: {year}' },
  balanceLine: {
    en: '{type} in {year}: {whose, select, own {you have} other {{name} has}} {available} available ({used, number} used, {pending, number} pending).',
    zh: '{whose, select, own {你} other {{name}}}的 {year} 年{type}还剩 {available}（已用 {used, number} 天，待批 {pending, number} 天）。',
    pl: '{type} w {year} r.: {whose, select, own {masz} other {{name} ma}} do wykorzystania {available} (wykorzystane: {used, number}, oczekujące: {pending, number}).',
  },
  usedLine: {
    en: '{type}: {used} used.',
    zh: '{type}已用 {used}。',
    pl: '{type}: wykorzystano {used}.',
  },
  expiring: {
    en: '{type}: {days} carried over from last year will expire unless taken before {date}.',
    zh: '{type}：从去年结转的 {days}如未在{date}前休完，将会失效。',
    pl: '{type}: urlop zaległy ({days}) trzeba wykorzystać, inaczej przepadnie w dniu: {date}.',
  },
  expiringAtYearEnd: {
    en: '{type}: {days} cannot be carried over, and will expire unless taken by the end of {year}.',
    zh: '{type}：有 {days}无法结转，如未在 {year} 年底前休完将会失效。',
    pl: '{type}: część urlopu ({days}) nie przejdzie na kolejny rok i przepadnie z końcem {year} r.',
  },
  typeInYear: { en: '{type}, {year}', zh: '{year} 年{type}', pl: '{type}, {year}' },
  ledgerTitle: { en: 'Balance history', zh: '假期余额明细', pl: 'Historia salda' },
});

import { defineMessages, type Message } from '@atrium/messages';

export const messages = defineMessages({
  days: {
    en: '{days, plural, one {# day} other {# days}}',
    zh: '{days, number} 天',
    pl: '{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
  },
  year: { en: 'Year', zh: '年份', pl: 'Rok' },
  type: { en: 'Type', zh: '类型', pl: 'Rodzaj' },

  balanceTitle: { en: 'Leave balance', zh: '假期余额', pl: 'Saldo urlopu' },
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
  entitled: { en: 'Allowance', zh: '额度', pl: 'Wymiar' },
  available: { en: 'Available', zh: '可用', pl: 'Dostępne' },
  used: { en: 'Used', zh: '已用', pl: 'Wykorzystane' },
  pending: { en: 'Pending', zh: '待批', pl: 'Oczekujące' },
  noLimit: { en: 'No limit', zh: '不限', pl: 'Bez limitu' },

  requestTitle: { en: 'Request leave', zh: '请假', pl: 'Złóż wniosek o urlop' },
  requestCard: { en: 'Leave request', zh: '请假申请', pl: 'Wniosek urlopowy' },
  from: { en: 'First day', zh: '开始日期', pl: 'Pierwszy dzień' },
  to: { en: 'Last day', zh: '结束日期', pl: 'Ostatni dzień' },
  half: { en: 'Half day', zh: '半天', pl: 'Pół dnia' },
  morning: { en: 'Morning', zh: '上午', pl: 'Rano' },
  afternoon: { en: 'Afternoon', zh: '下午', pl: 'Po południu' },
  note: { en: 'Note', zh: '备注', pl: 'Uwagi' },
  dates: { en: 'Dates', zh: '日期', pl: 'Termin' },
  halfOf: {
    en: '{date}, {half, select, morning {morning} other {afternoon}}',
    zh: '{date}{half, select, morning {上午} other {下午}}',
    pl: '{date}, {half, select, morning {rano} other {po południu}}',
  },
  workingDays: { en: 'Working days', zh: '工作日天数', pl: 'Dni robocze' },
  shareOfYear: { en: '{days} in {year}', zh: '{year} 年 {days}', pl: '{days} w {year} r.' },
  leftIn: { en: 'Left in {year} after this', zh: '此后 {year} 年剩余', pl: 'Zostanie na {year} r.' },
  holiday: { en: '{name} ({date})', zh: '{name}（{date}）', pl: '{name} ({date})' },
  holidaysFree: {
    en: 'Public holidays are not counted: {holidays}.',
    zh: '节假日不计入：{holidays}。',
    pl: 'Święta się nie liczą: {holidays}.',
  },
  approval: { en: 'Approval', zh: '审批', pl: 'Akceptacja' },
  approvalNeeded: { en: 'Needed', zh: '需要审批', pl: 'Wymagana' },
  statusAfter: { en: 'Status after this', zh: '此后状态', pl: 'Status po zmianie' },
  approvalNotNeeded: { en: 'Not needed', zh: '无需审批', pl: 'Niewymagana' },
  proposed: {
    en: '{type} for {dates} would take {days}.',
    zh: '拟申请{type}：{dates}，共 {days}。',
    pl: 'Wniosek do złożenia: {type}, {dates} ({days}).',
  },
  requested: {
    en: '{type} requested for {dates} ({days}). It is waiting for approval.',
    zh: '{type}申请已提交：{dates}，共 {days}，等待审批。',
    pl: 'Wniosek złożony: {type}, {dates} ({days}). Czeka na akceptację.',
  },
  recorded: {
    en: '{type} recorded for {dates} ({days}). It needs no approval.',
    zh: '{type}已登记：{dates}，共 {days}，无需审批。',
    pl: 'Zapisano: {type}, {dates} ({days}). Akceptacja nie jest wymagana.',
  },
});

export function dayCount(days: number): Message {
  return messages.days({ days });
}

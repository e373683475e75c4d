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
  leftIn: { en: 'Left in {year} after this', zh: '此后 {year} 年剩余', pl: 'Zostanie na {year} r.' },
  saved: {
    en: '{preview, select, true {To be saved} other {Saved}}: {what}.',
    zh: '{preview, select, true {拟保存} other {已保存}}：{what}。',
    pl: '{preview, select, true {Do zapisania} other {Zapisano}}: {what}.',
  },
  kept: { en: 'Keeps the imported balance', zh: '保持导入的余额不变', pl: 'Utrzymanie salda z importu' },
});

export function dayCount(days: number): Message {
  return messages.days({ days });
}

import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  balances: { en: 'Leave balances', zh: '假期余额', pl: 'Salda urlopów' },
  files: {
    en: 'The days that each person has left: a row for each leave type, or a column for each. Balances are adjusted to match.',
    zh: '每位员工的剩余天数：每种假期一行或一列。余额将调整为文件中的数值。',
    pl: 'Dni, które zostały każdej osobie: wiersz albo kolumna na rodzaj urlopu. Salda zostaną do nich wyrównane.',
  },
  type: { en: 'Leave type', zh: '假期类型', pl: 'Rodzaj urlopu' },
  year: { en: 'Year', zh: '年份', pl: 'Rok' },
  days: { en: 'Days left', zh: '剩余天数', pl: 'Pozostało dni' },
  ofType: { en: 'Days left of one type', zh: '某类假期的剩余天数', pl: 'Pozostałe dni jednego rodzaju' },
  reason: { en: 'Imported balance', zh: '导入的余额', pl: 'Saldo z importu' },
  correctRow: { en: 'Correct the row.', zh: '请修改这一行。', pl: 'Popraw wiersz.' },
  notAType: {
    en: 'Columns that name no leave type with a balance were not read: {headers}.',
    zh: '以下列不对应有余额的假期类型，未读取：{headers}。',
    pl: 'Pominięto kolumny, które nie wskazują rodzaju urlopu z saldem: {headers}.',
  },
  change: { en: '{type}: {from} → {to}', zh: '{type}：{from} → {to}', pl: '{type}: {from} → {to}' },
});

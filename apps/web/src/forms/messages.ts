import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  yes: { en: 'Yes', zh: '是', pl: 'Tak' },
  no: { en: 'No', zh: '否', pl: 'Nie' },
  choose: { en: 'Choose…', zh: '请选择…', pl: 'Wybierz…' },
  noChoice: { en: 'Not specified', zh: '不指定', pl: 'Nie określono' },
  listHint: { en: 'Press Enter after each', zh: '每输入一项按回车', pl: 'Po każdej pozycji naciśnij Enter' },
  required: { en: 'Fill this in.', zh: '请填写此项。', pl: 'Uzupełnij to pole.' },
  notWhole: { en: 'Enter a whole number.', zh: '请输入整数。', pl: 'Wpisz liczbę całkowitą.' },
  notNumber: { en: 'Enter a number.', zh: '请输入数字。', pl: 'Wpisz liczbę.' },
  notAmount: {
    en: 'Enter an amount such as 1250 or 42.50.',
    zh: '请输入金额，例如 1250 或 42.50。',
    pl: 'Wpisz kwotę, np. 1250 lub 42,50.',
  },
  notCurrency: {
    en: 'Enter a three-letter code such as EUR.',
    zh: '请输入三个字母的货币代码，例如 CNY。',
    pl: 'Wpisz trzyliterowy kod, np. PLN.',
  },
  notMonth: {
    en: 'Enter a month as YYYY-MM.',
    zh: '请按 YYYY-MM 格式输入月份。',
    pl: 'Wpisz miesiąc w formacie RRRR-MM.',
  },
  notDate: {
    en: 'This date or time is incomplete or does not exist.',
    zh: '日期或时间不完整或不存在。',
    pl: 'Ta data lub godzina jest niepełna albo nie istnieje.',
  },
  notJson: { en: 'Enter valid JSON.', zh: '请输入有效的 JSON。', pl: 'Wpisz poprawny JSON.' },
  tooSmall: { en: 'Enter at least {min}.', zh: '不能小于 {min}。', pl: 'Wpisz co najmniej {min}.' },
  tooLarge: { en: 'Enter at most {max}.', zh: '不能大于 {max}。', pl: 'Wpisz najwyżej {max}.' },
  tooLong: {
    en: 'Use at most {max, plural, one {# character} other {# characters}}.',
    zh: '最多 {max} 个字符。',
    pl: 'Wpisz najwyżej {max, plural, one {# znak} few {# znaki} other {# znaków}}.',
  },
  pickRecord: {
    en: 'First pick from the list which one you mean.',
    zh: '请先从列表中选择要处理的记录。',
    pl: 'Najpierw wybierz z listy, o którą pozycję chodzi.',
  },
  noList: {
    en: 'This needs a record from a list that is not available to you now.',
    zh: '此操作需要从列表中选择记录，但该列表当前不可用。',
    pl: 'Trzeba wybrać pozycję z listy, która nie jest teraz dla Ciebie dostępna.',
  },
});

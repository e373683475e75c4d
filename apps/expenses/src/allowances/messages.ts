import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  distance: { en: 'Distance', zh: '里程', pl: 'Dystans' },
  unit: { en: 'Unit', zh: '单位', pl: 'Jednostka' },
  km: { en: 'Kilometres', zh: '公里', pl: 'Kilometry' },
  mi: { en: 'Miles', zh: '英里', pl: 'Mile' },
  route: { en: 'Route or purpose', zh: '路线或事由', pl: 'Trasa lub cel' },
  trip: { en: 'Destination or purpose', zh: '目的地或事由', pl: 'Miejsce lub cel podróży' },
  kind: {
    en: '{kind, select, mileage {Mileage} other {Per diem}}',
    zh: '{kind, select, mileage {里程补贴} other {出差补贴}}',
    pl: '{kind, select, mileage {Kilometrówka} other {Dieta}}',
  },
  pays: {
    en: '{rate} a {unit, select, km {kilometre} mi {mile} other {day}}',
    zh: '每{unit, select, km {公里} mi {英里} other {天}} {rate}',
    pl: '{rate} za {unit, select, km {kilometr} mi {milę} other {dzień}}',
  },
  kindPays: { en: '{kind}: {pays}.', zh: '{kind}：{pays}。', pl: '{kind}: {pays}.' },
  checkOrSplit: {
    en: 'Check it, or split the trip into several claims.',
    zh: '请核对，或将行程分成几张报销单。',
    pl: 'Sprawdź dane albo podziel podróż na kilka wniosków.',
  },

  allowances: { en: 'Mileage and per diem', zh: '里程和出差补贴', pl: 'Kilometrówki i diety' },
  allowance: { en: 'Allowance', zh: '补贴', pl: 'Rodzaj' },
  rate: { en: 'Rate', zh: '标准', pl: 'Stawka' },
  validFrom: { en: 'In force from', zh: '生效日期', pl: 'Obowiązuje od' },
  saveAllowance: { en: 'Set an allowance', zh: '设置补贴标准', pl: 'Ustal stawkę' },
  count: {
    en: '{count, plural, =0 {No allowances found} one {# allowance rate} other {# allowance rates}}.',
    zh: '共 {count} 条补贴标准。',
    pl: 'Liczba stawek: {count}.',
  },
  saved: {
    en: '{preview, select, true {Set {kind} to {pays} from {date}?} other {{kind} is {pays} from {date}.}}',
    zh: '{preview, select, true {要从 {date} 起将{kind}设为{pays} 吗？} other {{kind}从 {date} 起为{pays}。}}',
    pl: '{preview, select, true {{kind}: ustalić {pays} od {date}?} other {{kind}: {pays} od {date}.}}',
  },
  removeAllowance: { en: 'Remove an allowance', zh: '删除补贴标准', pl: 'Usuń stawkę' },
  removed: {
    en: '{preview, select, true {Remove this rate? {kind}: {pays} from {date}.} other {Removed. {kind}: {pays} from {date}.}}',
    zh: '{preview, select, true {要删除从 {date} 起的{kind}标准（{pays}）吗？} other {已删除从 {date} 起的{kind}标准（{pays}）。}}',
    pl: '{preview, select, true {Usunąć tę stawkę? {kind}: {pays} od {date}.} other {Usunięto stawkę. {kind}: {pays} od {date}.}}',
  },
  replaces: {
    en: 'This takes the place of the rate that already exists from that day: {pays}.',
    zh: '这会替换该日起已有的标准：{pays}。',
    pl: 'Zastępuje to stawkę, która już obowiązuje od tego dnia: {pays}.',
  },
  jump: {
    en: 'Check this rate: {pays} is an unusual jump from {usual}.',
    zh: '请核对标准：{pays} 与原来的{usual} 相差异常大。',
    pl: 'Sprawdź stawkę: {pays} to nietypowy skok wobec {usual}.',
  },
  farDate: {
    en: 'Check the date: {date} is more than {months} months from today.',
    zh: '请核对日期：{date} 与今天相隔超过 {months} 个月。',
    pl: 'Sprawdź datę: {date} dzieli od dziś ponad {months} miesięcy.',
  },
});

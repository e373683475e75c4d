import { HAN_NUMBER, readNumeral } from '../text/numbers.js';
import { feast, lexicon, type Meaning } from './lexicon.js';

export const CHINESE = lexicon([
  // Everyday words that merely contain a word for time.
  [
    '一下, 一起, 一些, 一点(儿|点), (早|晚|快|大|小|多|少|有)一点, (以|线|楼|加|网)(上|下), 提前, 目前, 之一, 周年, 年假, 年休, 月薪, 半天, 后台, 前台, 然后',
    {},
  ],
  feast('元旦', 1, 1),
  feast('情人节', 2, 14),
  feast('妇女节', 3, 8),
  feast('五一(|节), 劳动节', 5, 1),
  feast('儿童节', 6, 1),
  feast('国庆(|节)', 10, 1),
  feast('平安夜', 12, 24),
  feast('圣诞(|节)', 12, 25),
  ['春(天|季)', { season: 3 }],
  ['夏(天|季)', { season: 6 }],
  ['秋(天|季)', { season: 9 }],
  ['冬(天|季)', { season: 12 }],
  ['现在, 马上, 立刻, 此刻', { now: true }],
  ['今(天|日|儿|早|晨|晚|夜), 当天, 本日', { dayShift: 0 }],
  ['明(天|日|儿|早|晨|晚), 次日', { dayShift: 1 }],
  ['后天', { dayShift: 2 }],
  ['大后天', { dayShift: 3 }],
  ['昨(天|日|儿|晚|夜)', { dayShift: -1 }],
  ['前天', { dayShift: -2 }],
  ['大大后天', { dayShift: 4 }],
  ['大前天', { dayShift: -3 }],

  ['分(|钟)', { unit: 'minute' }],
  ['小时, 钟头', { unit: 'hour' }],
  ['天', { unit: 'day' }],
  ['工作日', { unit: 'workday' }],
  ['周末', { unit: 'weekend' }],
  ['周, 星期, 礼拜', { unit: 'week' }],
  ['月(|份)', { unit: 'month' }],
  ['季度', { unit: 'quarter' }],
  ['年(|度)', { unit: 'year' }],
  ['今年', { period: { unit: 'year', shift: 0 } }],
  ['明年', { period: { unit: 'year', shift: 1 } }],
  ['后年', { period: { unit: 'year', shift: 2 } }],
  ['去年', { period: { unit: 'year', shift: -1 } }],
  ['前年', { period: { unit: 'year', shift: -2 } }],
  ['(上|前)半年', { halfYear: 1 }],
  ['(下|后)半年', { halfYear: 2 }],
  ['半年', { length: { count: 6, unit: 'month' } }],
  ['半(个|)月', { length: { count: 15, unit: 'day' } }],
  ['一刻钟', { length: { count: 15, unit: 'minute' } }],
  ['半', { minutes: 30 }],
  ['一刻', { minutes: 15 }],
  ['三刻', { minutes: 45 }],

  ['这(|一), 本, 当', { pick: { shift: 0 } }],
  ['下(|一)', { pick: { shift: 1 } }],
  ['下下', { pick: { shift: 2 } }],
  ['上(|一)', { pick: { shift: -1 } }],
  ['上上', { pick: { shift: -2 } }],
  ['未来, 接下来, 今后, 之后, 后', { pick: { shift: 1, nearest: true } }],
  ['过去, 最近, 近, 之前, 前', { pick: { shift: -1, nearest: true } }],
  ['最后(|一)', { final: true }],
  ['初, 上旬', { edge: 'early' }],
  ['中旬', { edge: 'middle' }],
  ['底, 末, 下旬', { edge: 'late' }],

  ['凌晨', { dayPart: 'dawn' }],
  ['上午, 早(上|晨|间), 清晨, (今|明)(早|晨)', { dayPart: 'morning' }],
  ['中午, 正午', { dayPart: 'noon' }],
  ['下午, 午后', { dayPart: 'afternoon' }],
  ['晚(|上|间), 傍晚, (今|明|昨)晚', { dayPart: 'evening' }],
  ['夜(里|间|晚), 深夜, 半夜, (今|昨)夜', { dayPart: 'night' }],
  ['午夜', { midnight: true }],
  ['点(|钟|整), 时', { oclock: true }],

  ['(|之|以)前', { ago: true }],
  ['(|之|以)后', { later: true }],
  ['(|之|以)内', { within: true }],
  ['(再|)过', { in: true }],
  ['从, 自', { from: true }],
  ['之间', { between: true }],
  ['到, 至, 直到', { to: true }],
  ['到, 直到', { until: true }],
  ['和, 与, 跟, 及', { and: true }],
  ['的, 在, 从, 于, 开始, 起', { glue: true }],
]);

const NUMBER = `(\\d{1,4}|${HAN_NUMBER})`;
const WEEKDAYS = '一二三四五六日';

function weekdayOf(name: string): number {
  return Number(name) || WEEKDAYS.indexOf(name.replace('天', '日')) + 1;
}

function yearOf(digits: string): number {
  const year = readNumeral(digits);
  return year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
}

const FORMS: [string, (captured: string) => Meaning][] = [
  [
    '(?:周|星期|礼拜)([一二三四五六日]|天(?!气)|[1-7](?![\\d点:号日天个月]))',
    (name) => ({ weekday: weekdayOf(name) }),
  ],
  [
    '(\\d{4}|[零〇一二三四五六七八九]{4}|\\d\\d(?= ?年 ?[\\d一二三四五六七八九十]{1,2} ?月)|(?:1[5-9]|[289]\\d)(?=年(?![前后内以之假]))) ?年',
    (year) => ({ year: yearOf(year) }),
  ],
  [`${NUMBER} ?月份?`, (month) => ({ month: readNumeral(month) })],
  // 3号 before a word for a place is its number, not a day.
  [`${NUMBER} ?(?:日|号(?![楼房室厅线门]|会议))`, (day) => ({ dayOfMonth: readNumeral(day) })],
  [`第${NUMBER}`, (index) => ({ ordinal: readNumeral(index) })],
  [`(${HAN_NUMBER})`, (number) => ({ number: readNumeral(number) })],
];

/** Words that are built around a number. Each pattern is sticky. */
export const CHINESE_FORMS = FORMS.map(([source, read]) => ({ pattern: new RegExp(source, 'y'), read }));

import { Temporal } from '@atrium/time';

/** The first three letters of each month in English and Polish. */
const MONTHS = [
  'jan sty',
  'feb lut',
  'mar',
  'apr kwi',
  'may maj',
  'jun cze',
  'jul lip',
  'aug sie',
  'sep wrz',
  'oct paź paz',
  'nov lis',
  'dec gru',
];

const FORMS = [
  /(?<!\d)(?<year>20\d\d) ?[-./年] ?(?<month>\d\d?) ?[-./月] ?(?<day>\d\d?)(?!\d)/g,
  /(?<![\d./-])(?<day>\d\d?)(?<mark>[-./])(?<month>\d\d?)\k<mark>(?<year>(?:20)?\d\d)(?![\d/])/g,
  /(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th)?[ .-]{0,2}(?<name>\p{L}{3})\p{L}{0,9}[ .,-]{0,2}(?<year>20\d\d)/gu,
  /(?<!\p{L})(?<name>\p{L}{3})\p{L}{0,6}\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>20\d\d)/gu,
];

/** The surest first; the last takes any line. */
const LABELS = [
  /paid|payment date|date of (?:sale|purchase)|sprzeda[żz]y|交易|支付|消费/i,
  /\bdate\b|\bdata\b|issued|日期|时间/i,
  /^/,
];
const OTHER_DATES = /\bdue\b|valid|expir|until|\btermin\b|wa[żz]n|有效期/i;
/** Of two readings of 03/04, one within so many days is taken if the other is not. */
const RECENT_DAYS = 120;

function dayOf(year: number, month: number, day: number): string[] {
  try {
    return [new Temporal.PlainDate(year, month, day).toString()];
  } catch {
    return [];
  }
}

/** For each date on the line, the days that it can mean. */
function readingsIn(line: string): string[][] {
  return FORMS.flatMap((form) => [...line.matchAll(form)]).map(({ groups = {} }) => {
    const year = 2000 + (Number(groups.year) % 100);
    const name = groups.name?.toLowerCase();
    const month = name
      ? MONTHS.findIndex((names) => names.split(' ').includes(name)) + 1
      : Number(groups.month);
    const day = Number(groups.day);
    const monthMayLead = groups.mark !== undefined && groups.mark !== '.' && month !== day;
    return [...dayOf(year, month, day), ...(monthMayLead ? dayOf(year, day, month) : [])];
  });
}

/** The day of the purchase. One that could be either of two is left for the person to give. */
export function findDate(lines: string[], today: Temporal.PlainDate): string | undefined {
  const recent = today.subtract({ days: RECENT_DAYS }).toString();
  const candidates = lines.map((line) => line.split(OTHER_DATES)[0] ?? '');
  const [days = []] = LABELS.flatMap((label) => candidates.filter((line) => label.test(line)))
    .flatMap(readingsIn)
    .map((readings) => readings.filter((day) => day <= today.toString()))
    .filter((readings) => readings.length > 0);
  const likely = days.length > 1 ? days.filter((day) => day >= recent) : days;
  return likely.length === 1 ? likely[0] : undefined;
}

import { foldText } from '@atrium/messages';
import { Temporal } from '@atrium/time';

const LOCALES = ['en', 'pl', 'de', 'nl', 'fr', 'es', 'it', 'pt', 'sv', 'id', 'ms'];
const plain = (name: string): string => foldText(name).replaceAll(/\P{L}/gu, '');

let monthsByName: Map<string, number> | undefined;

/** By a month's name, whole or short, as it is written in a date. */
function monthNamed(name: string): number | undefined {
  monthsByName ??= new Map(
    LOCALES.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(locale, { month, day: 'numeric', timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, index) => {
          const part = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month');
          return [plain(part?.value ?? ''), index + 1] as const;
        });
      }),
    ),
  );
  return monthsByName.get(plain(name));
}

const FORMS = [
  /(?<!\d)(?<year>20\d\d) ?[-./年] ?(?<month>\d\d?) ?[-./月] ?(?<day>\d\d?)(?!\d)/g,
  /(?<![\d./-])(?<day>\d\d?)(?<mark>[-./])(?<month>\d\d?)\k<mark>(?<year>(?:20)?\d\d)(?![\d/])/g,
  /(?<![\d.,])(?<day>\d\d?)(?:st|nd|rd|th|er| de)?[ ./-]{0,2}(?<name>\p{L}{3,12})(?: de)?[ .,/-]{0,3}(?<year>20\d\d|(?<=[/-]|\b\p{L}{3} )\d\d(?![:.,]\d))(?!\d)/gu,
  /(?<!\p{L})(?<name>\p{L}{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?(?: ?, ?| )(?<year>20\d\d)/gu,
];

/** The surest first; the last takes any line. */
const LABELS = [
  /paid|payment date|date of (?:sale|purchase)|sprzeda[żz]y|交易|支付|消费/i,
  /invoice date|date of issue|(?:rechnungs|factuur|beleg)datum|date de factur|wystawienia|开票日期/i,
  /\bdate\b|\bdata\b|datum|fecha|issued|日期|时间/i,
  /^/,
];
const OTHER_DATES =
  /\bdue\b|valid|expir|until|period|associ|date limite|à partir|\btermin\b|wa[żz]n|有效期|fällig|zahlbar|gültig|verval|échéance|vencimiento|scadenza/i;
/** Of two readings of 03/04, one within so many days is taken if the other is not. */
const RECENT_DAYS = 120;

function dayOf(year: number, month: number, day: number): string[] {
  try {
    return [new Temporal.PlainDate(year, month, day).toString()];
  } catch {
    return [];
  }
}

/** So that a day or a year is not taken for an amount. */
export function withoutDates(line: string): string {
  return FORMS.flatMap((form) => [...line.matchAll(form)])
    .filter(({ groups }) => !groups?.name || monthNamed(groups.name))
    .reduce((rest, [date]) => rest.replace(date, ' '), line);
}

export interface DateHints {
  today: Temporal.PlainDate;
  /** The receipt is from a country that never puts the month first. */
  isDayFirst: boolean;
}

/** For each date on the line, the days that it can mean. */
function readingsIn(line: string, isDayFirst: boolean): { printed: string; days: string[] }[] {
  return FORMS.flatMap((form) => [...line.matchAll(form)]).map(({ 0: printed, groups = {} }) => {
    const year = 2000 + (Number(groups.year) % 100);
    const month = groups.name ? (monthNamed(groups.name) ?? 0) : Number(groups.month);
    const day = Number(groups.day);
    const monthMayLead =
      groups.mark !== undefined && groups.mark !== '.' && month !== day && (!isDayFirst || month > 12);
    return { printed, days: [...dayOf(year, month, day), ...(monthMayLead ? dayOf(year, day, month) : [])] };
  });
}

/** The day of the purchase, and how it is printed. One that could be either of two is left for the person to give. */
export function findDate(
  lines: string[],
  { today, isDayFirst }: DateHints,
): { day: string; printed: string } | undefined {
  const recent = today.subtract({ days: RECENT_DAYS }).toString();
  const candidates = lines.map((line) => line.split(OTHER_DATES)[0] ?? '');
  const found = LABELS.flatMap((label) => candidates.filter((line) => label.test(line)))
    .flatMap((line) => readingsIn(line, isDayFirst))
    .map(({ printed, days }) => ({ printed, days: days.filter((day) => day <= today.toString()) }))
    .find(({ days }) => days.length > 0);
  if (!found) return undefined;
  const [day, other] = found.days.length > 1 ? found.days.filter((each) => each >= recent) : found.days;
  return day && !other ? { day, printed: found.printed } : undefined;
}

import { LOCALES } from '@atrium/contracts';
import { keywords } from '@atrium/tabular';
import { eachDay } from '@atrium/time';
import type { CompanyDay } from '../../calendar/history.js';
import { periodOf } from '../../common/dates.js';
import { messages as holidayMessages } from '../messages.js';
import type { Area } from './area.js';
import type { HolidayRow } from './holiday-file.js';
import { namesWorkingDay } from './ics.js';
import { isWellKnownObservance, type Mark, markOf, readDescription } from './marks.js';
import { refuse } from './refusals.js';

/** A row, with what the file says about it for one office. */
export interface Entry {
  row: HolidayRow;
  kind: CompanyDay['kind'];
  dates: string[];
  /** `off` also stands for any other day that the file is sure of. Undefined if the file says nothing. */
  standing: Mark | 'elsewhere' | undefined;
}
type Values = HolidayRow['values'];

const MOST_DAYS = 62;
/** General calendars file every notable day under this. */
const ANY_HOLIDAY = /^(holidays?|feiertag)$/i;
/** What rules a day out comes before what allows it. */
const STRONGEST_FIRST: Mark[] = [
  'cancelled',
  'partOfDay',
  'observance',
  'regional',
  'off',
  'feast',
  'unconfirmed',
];

/** As Atrium's own export words them. */
const ownKindCalled = keywords<CompanyDay['kind']>({
  day_off: LOCALES.map(holidayMessages.day_off()),
  make_up: LOCALES.map(holidayMessages.make_up()),
  ordinary: LOCALES.map(holidayMessages.ordinary()),
});

const kindCalled = keywords<CompanyDay['kind']>({
  day_off: [
    ...LOCALES.map(holidayMessages.publicHoliday()),
    'off',
    'holiday',
    'holidays',
    'company',
    'Feiertag',
    '休',
    '休息',
    '休息日',
    '假日',
    '节假日',
  ],
  make_up: ['make-up', 'working', 'work', '班', '工作日'],
  ordinary: ['ordinary'],
});

function datesOf({ date, to, endTime }: Values): string[] {
  const period = periodOf(date, to, MOST_DAYS);
  const dates = eachDay(period.from, period.to).map(String);
  // Outlook ends a day at the next midnight.
  return endTime?.[0]?.seconds === 0 && dates.length > 1 ? dates.slice(0, -1) : dates;
}

function kindNamed(kind: string): CompanyDay['kind'] | undefined {
  const known = ownKindCalled(kind) ?? kindCalled(kind);
  if (known) return known;
  if (namesWorkingDay(kind) && markOf(kind) !== 'observance') return 'make_up';
  return marksIn(kind).length > 0 ? 'day_off' : undefined;
}

function kindOf({ kind, working, off, name = '' }: Values, area: Area): CompanyDay['kind'] {
  if (kind !== undefined) {
    const known = kindNamed(kind);
    if (known) return known;
    throw refuse.unknownKind({ kind });
  }
  if (isWellKnownObservance(name)) return 'day_off';
  // China's lists hold only days off and make-up days. Elsewhere a day that is not off is an observance.
  const isChinese = area.region === 'CN' || /\p{Script=Han}/u.test(name);
  const isWorked =
    working ?? (off === undefined ? namesWorkingDay(name) : !off && (isChinese || namesWorkingDay(name)));
  return isWorked ? 'make_up' : 'day_off';
}

const marksIn = (labels: string = ''): Mark[] =>
  labels.split(/[,;，]/).flatMap((label) => markOf(label) ?? []);

function standingOf(values: Values, area: Area, isCalendar: boolean): Entry['standing'] {
  const { name = '', kind, category, note = '', region, country, off, working } = values;
  const asides = [...name.matchAll(/[(（[]([^()（）[\]]+)[)）\]]/g)].map(([, aside = '']) => aside);
  const described = readDescription(note, (text) => area.namesPlace(text));
  // A name such as "Summer bank holiday" or "Commemoration Day" does not say where, or whether, it is a day off.
  const named = markOf(name);
  const marks = [
    ...[kind, category, ...asides].flatMap((labels) => marksIn(labels)),
    described.mark,
    named === 'cancelled' || named === 'partOfDay' || (named === 'off' && !/holiday/i.test(name))
      ? named
      : undefined,
    values.allDay === false ? 'partOfDay' : undefined,
    off === false || working === true ? 'observance' : undefined,
    off === true || working === false || (kind !== undefined && kindCalled(kind) && !ANY_HOLIDAY.test(kind))
      ? 'off'
      : undefined,
  ];
  const mark = STRONGEST_FIRST.find((each) => marks.includes(each));
  if (mark === 'cancelled' || mark === 'partOfDay' || mark === 'observance') return mark;
  if (country !== undefined && area.isCountry(country) === false) return 'elsewhere';

  // An event's location may be a hotel, and its brackets may hold anything.
  const stated = [described.places, isCalendar ? undefined : region].flatMap((text) =>
    text ? area.read(text) : [],
  );
  const hinted = [...asides, ...(isCalendar && region ? [region] : [])]
    .map((text) => area.read(text))
    .filter(({ isWhole }) => isWhole);
  // With a place that is not known, as in "only in Augsburg (Bavaria)", the public calendar decides.
  if (described.places && !area.read(described.places).isWhole) return 'regional';
  if ([...stated, ...hinted].some(({ includes }) => includes === false)) return 'elsewhere';
  if (stated.some(({ isWhole }) => !isWhole)) return 'unconfirmed';
  // Its country's name does not say that a regional holiday holds in the office's part of it.
  return mark === 'regional' && [...stated, ...hinted].some(({ namesRegion }) => namesRegion) ? 'off' : mark;
}

/** Throws a `Refusal` for a row that makes no sense. */
export function readEntry(row: HolidayRow, area: Area, isCalendar: boolean): Entry {
  const { kind: given, holidayType } = row.values;
  const values = { ...row.values, kind: given ?? (holidayType && kindNamed(holidayType) && holidayType) };
  const [kind, dates] = [kindOf(values, area), datesOf(values)];
  if (kind !== 'day_off' || ownKindCalled(values.kind ?? '')) {
    const isElsewhere =
      !isCalendar && values.region !== undefined && area.read(values.region).includes === false;
    const isCancelled = marksIn(values.category).includes('cancelled');
    return { row, kind, dates, standing: isCancelled ? 'cancelled' : isElsewhere ? 'elsewhere' : 'off' };
  }
  return { row, kind, dates, standing: standingOf(values, area, isCalendar) };
}

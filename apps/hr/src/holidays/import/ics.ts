import type { Message } from '@atrium/messages';
import { cleanText, Invalid, readMoments } from '@atrium/tabular';
import { DAY_MS } from '@atrium/time';
import type ICAL from 'ical.js';
import { messages } from './messages.js';

export interface CalendarEvent {
  /** Of its BEGIN. */
  line: number;
  name: string;
  working: boolean;
  description: string;
  location: string;
  /** Its own, and words for what its other properties say. */
  categories: string[];
  allDay: boolean;
  /** Both ends included. */
  periods: { from: string; to: string }[] | Invalid;
}

/** The library's own type for this does not resolve in a Node project. */
interface Occurrence {
  startDate: ICAL.Time;
  endDate: ICAL.Time;
  item: ICAL.Event;
}

const YEARS_AHEAD = 10;
const MOST_REPEATS = 1000;
const MOST_ENTRIES = 20_000;
const LONGEST_TEXT = 1000;
/** Apple's calendar for China has it on days off and make-up days, and on nothing else. */
const APPLE_MARK = 'x-apple-special-day';

const BARE_DATE = /^(DTSTART|DTEND|EXDATE|RDATE|RECURRENCE-ID)(?=:\d{8}(,|$))/i;
const WORKED = /上班|补班|補班|[(（「[]班[)）」\]]|make.?up|work(ing)? ?day|odpracow|pracując|robocz/i;
const GOV_UK = /uk\.gov|gov\.?uk/i;
const NOT_WORKED = /non.?work|day off|holiday for|woln|不上班|[(（「[]休[)）」\]]/i;

/** Calendars tell a make-up working day only by its name. */
export const namesWorkingDay = (name: string): boolean => WORKED.test(name) && !NOT_WORKED.test(name);

/** The calendar as a whole cannot be read. */
export class BadCalendar extends Error {
  constructor(readonly reason: Message) {
    super();
  }
}

const inDays = ({ year, month, day, hour, minute }: ICAL.Time): number =>
  Date.UTC(year, month - 1, day, hour, minute) / DAY_MS;

const lastsAllDay = (start: ICAL.Time, end: ICAL.Time): boolean =>
  start.isDate || inDays(end) - inDays(start) >= 0.95;

function periodOf(start: ICAL.Time, end: ICAL.Time): { from: string; to: string } {
  const [first, last] = [inDays(start), inDays(end)];
  const isPartOfDay = !lastsAllDay(start, end);
  // Some programs write a whole day from midnight to midnight, and even in UTC.
  const from = isPartOfDay ? Math.floor(first) : Math.round(first);
  const to = isPartOfDay ? from : Math.max(from, Math.round(last) - 1);
  const iso = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
  return { from: iso(from), to: iso(to) };
}

/** The library turns 30 February into a day of March, and searches for ever for a rule that no day meets. */
function problemOf({ component }: ICAL.Event): Message | undefined {
  const dates = ['dtstart', 'dtend'].flatMap((name) => component.getAllProperties(name));
  if (
    !component.hasProperty('dtstart') ||
    dates.some(({ jCal }) => !readMoments(String(jCal[3]).slice(0, 10), 'ymd'))
  )
    return messages.brokenEvent();
  const rules = component.getAllProperties('rrule').map((rule) => rule.getFirstValue() as ICAL.Recur);
  const isPlain = ({ freq, parts }: ICAL.Recur): boolean =>
    Object.keys(parts).every((part) =>
      part === 'BYDAY' ? freq !== 'DAILY' : freq === 'YEARLY' && !/HOUR|MINUTE|SECOND/.test(part),
    );
  return rules.every((rule) => /YEARLY|MONTHLY|WEEKLY|DAILY/.test(rule.freq) && isPlain(rule))
    ? undefined
    : messages.oddRule();
}

const textOf = (component: ICAL.Component, name: string): string =>
  String(component.getFirstPropertyValue(name) ?? '')
    .slice(0, LONGEST_TEXT)
    .toWellFormed();

const isCancelled = (component: ICAL.Component): boolean => /^cancell?ed$/i.test(textOf(component, 'status'));

function categoriesOf(component: ICAL.Component, marksDaysOff: boolean): string[] {
  const own = component
    .getAllProperties('categories')
    .flatMap((property) => property.getValues().map(String));
  if (isCancelled(component)) return ['Cancelled'];
  if (marksDaysOff) return [component.hasProperty(APPLE_MARK) ? 'Day off' : 'Observance'];
  // Its calendars are each for one part of the country, and do not say which.
  return GOV_UK.test(textOf(component.parent, 'prodid')) ? ['Unconfirmed'] : own;
}

/** A rule that never ends is followed from last year to ten years ahead. */
function periodsOf(event: ICAL.Event, year: number): CalendarEvent['periods'] {
  const problem = problemOf(event);
  if (problem) return new Invalid(problem);
  const periods: { from: string; to: string }[] = [];
  const repeats = event.iterator();
  const isEndless = event.component
    .getAllProperties('rrule')
    .some((rule) => !(rule.getFirstValue() as ICAL.Recur).isFinite());
  for (
    let count = 0, next = repeats.next();
    next && (count === 0 || next.year <= year + YEARS_AHEAD);
    count++, next = repeats.next()
  ) {
    if (count === MOST_REPEATS) return new Invalid(messages.oddRule());
    const { startDate, endDate, item } = event.getOccurrenceDetails(next) as Occurrence;
    if ((item !== event && isCancelled(item.component)) || (isEndless && startDate.year < year - 1)) continue;
    periods.push(periodOf(startDate, endDate));
  }
  return periods;
}

export async function readCalendar(text: string, year: number): Promise<CalendarEvent[]> {
  const { default: Ical } = await import('ical.js');
  // A line's own trailing space counts only where the next line continues it.
  const lines = text
    .split('\n')
    .map((line, at, all) =>
      /^[ \t]/.test(all[at + 1] ?? '') && !/^(BEGIN|END):/i.test(line) ? line : line.trimEnd(),
    );
  const starts = lines.flatMap((line, at) => (/^BEGIN:VEVENT$/i.test(line) ? [at + 1] : []));
  if (starts.length > MOST_ENTRIES) throw new BadCalendar(messages.tooManyDays({ limit: MOST_ENTRIES }));
  let components: ICAL.Component[];
  try {
    // Many calendars write a bare date without saying that it is one, which the library does not take.
    const marked = lines
      .filter((line) => line.trim())
      .map((line) => line.replace(BARE_DATE, '$1;VALUE=DATE'));
    const parsed = Ical.parse(marked.join('\r\n')) as unknown[];
    const calendars = (typeof parsed[0] === 'string' ? [parsed] : parsed) as unknown[][];
    components = calendars.flatMap((calendar) => new Ical.Component(calendar).getAllSubcomponents('vevent'));
  } catch {
    throw new BadCalendar(messages.brokenCalendar());
  }

  const uidOf = (component: ICAL.Component): unknown => component.getFirstPropertyValue('uid');
  const byRole = Map.groupBy(components, (component) => component.hasProperty('recurrence-id'));
  const exceptions = Map.groupBy(byRole.get(true) ?? [], uidOf);
  const series = new Set(byRole.get(false)?.map(uidOf));
  const marksDaysOff = components.some((component) => textOf(component, APPLE_MARK) === 'WORK-HOLIDAY');
  let entries = 0;
  return components.flatMap((component, at): CalendarEvent[] => {
    const isException = component.hasProperty('recurrence-id');
    if (isException && series.has(uidOf(component))) return [];
    if (entries > MOST_ENTRIES) throw new BadCalendar(messages.tooManyDays({ limit: MOST_ENTRIES }));
    const name = cleanText(textOf(component, 'summary')).slice(0, 200).toWellFormed();
    const working = namesWorkingDay(name) || textOf(component, APPLE_MARK) === 'ALTERNATE-WORKDAY';
    const found = {
      line: starts[at] ?? 0,
      name,
      working,
      description: textOf(component, 'description'),
      location: cleanText(textOf(component, 'location')),
      categories: categoriesOf(component, marksDaysOff),
      allDay: true,
    };
    try {
      const event = new Ical.Event(component, {
        exceptions: isException ? [] : (exceptions.get(uidOf(component)) ?? []),
      });
      const periods = periodsOf(event, year);
      if (periods instanceof Invalid) return [{ ...found, periods }];
      entries += periods.length;
      return [{ ...found, periods, allDay: lastsAllDay(event.startDate, event.endDate) }];
    } catch {
      return [{ ...found, periods: new Invalid(messages.brokenEvent()) }];
    }
  });
}

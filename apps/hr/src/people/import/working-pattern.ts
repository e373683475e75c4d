import { FULL_TIME, PART_TIME } from './employment-status.js';

/** What a cell such as `Mon-Wed 09:00-13:00`, `3 days` or `Part-time` says of a week. */
export interface Pattern {
  /** 1 is Monday. */
  weekdays?: number[];
  hours?: string;
  dayCount?: number;
  time?: 'fullTime' | 'partTime';
}

const DAYS = [
  'mo|mon|mondays?|pn|pon|poniedziałek|poniedziałku|一',
  'tu|tues?|tuesdays?|wt|wto|wtorek|wtorku|二',
  'we|weds?|wednesdays?|[śs]r|[śs]rod[ay]|三',
  'th|thu|thurs?|thursdays?|cz|czw|czwartek|czwartku|四',
  'fr|fri|fridays?|pt|pi[ąa]tek|pi[ąa]tku|五',
  'sa|sat|saturdays?|sb|so|sob|sobot[ay]|六',
  'su|sun|sundays?|nd|niedz|niedziel[ai]|日|天',
].map((names) => new RegExp(`^(${names})$`));
const THROUGH = /^([-–—~]|to|through|thru|do|至|到)$/;
const FILLER = /^(and|from|only|i|od|和|每)$/;
const TOKEN = /\p{Script=Han}|[a-ząćęłńóśźż]+|\d+|[-–—~]/gu;
const HOURS = /\d\d?[:.]\d\d\s*[-–—~]\s*\d\d?[:.]\d\d/g;
const LONGEST_DAY_HOURS = 14;
const DAY_COUNT = /^每?周?([1-7])([.,]0+)? ?(days?|dni|dzień|天)?( (a|per) week|\/week| w tygodniu)?$/;

/** Nothing if any word is not a day, since it may be "except" or "every other". */
function weekdaysIn(text: string): number[] | undefined {
  const days: number[] = [];
  let isRange = false;
  for (const token of text.replaceAll(/星期|周/g, '').match(TOKEN) ?? []) {
    const day = DAYS.findIndex((names) => names.test(token)) + 1;
    if (THROUGH.test(token)) isRange = days.length > 0;
    else if (day > 0) {
      for (let next = days.at(-1) ?? day; isRange && next !== day;) days.push((next = (next % 7) + 1));
      days.push(day);
      isRange = false;
    } else if (!FILLER.test(token)) return undefined;
  }
  return days.length > 0 ? [...new Set(days)].toSorted((a, b) => a - b) : undefined;
}

/** "9:00-5:30" ends in the afternoon, since nobody works from the morning to the next dawn. */
function hoursIn(text: string): string | undefined {
  let start: number | undefined;
  return text
    .match(HOURS)
    ?.join(',')
    .replaceAll(/(\d+)[:.](\d\d)/g, (time, hour: string, minute: string) => {
      const at = Number(hour) + Number(minute) / 60;
      start ??= at;
      const isAfternoon = start < 13 && at >= 1 && at < start && at + 24 - start > LONGEST_DAY_HOURS;
      return isAfternoon && at < 12 ? `${Number(hour) + 12}:${minute}` : time;
    });
}

export function patternIn(given: string): Pattern | undefined {
  const text = given.normalize('NFKC').toLowerCase();
  const dayCount = Number(DAY_COUNT.exec(text)?.[1]);
  if (dayCount) return { dayCount };
  const time = PART_TIME.test(text) ? 'partTime' : FULL_TIME.test(text) ? 'fullTime' : undefined;
  // Personio ends a schedule's name with its days in brackets.
  const listed = time && /\(([^()]+)\)$/.exec(text)?.[1];
  const weekdays = weekdaysIn(
    listed ?? text.replaceAll(HOURS, '').replace(PART_TIME, '').replace(FULL_TIME, ''),
  );
  // Hours between days, as in "Mon 9:00-17:00, Fri 9:00-13:00", are not those of every day.
  if (/\d[:.]\d\d.*\p{L}.*\d[:.]\d\d/u.test(text)) return undefined;
  if (weekdays) return { weekdays, time, hours: hoursIn(text) };
  return time && { time };
}

import type { Arguments } from '@atrium/contracts';
import { parseTime, type Temporal } from '@atrium/time';
import { findTimes } from '../dates/find-times.js';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { timeOfDay } from '../dates/resolve-clock.js';
import { resolvePhrase } from '../dates/resolve-phrase.js';
import { overlaps } from '../text/fold.js';
import { stemsOf } from './inflection.js';
import { isStrangeTo } from './interpreter.js';
import { nominative } from './names.js';
import type { RecordWish } from './reading.js';
import { isChoice, type Profile, type Request } from './vocabulary.js';
import { isCharacter, type Word } from './words.js';

/** One row of a list, and the record behind it. */
export interface Row {
  text: string;
  data: Arguments;
}

/** When a record is: its first and last day, and the minute of the day at which it begins. */
interface Extent {
  first: string;
  last: string;
  minute?: number;
}

type Moment = Temporal.ZonedDateTime;
type Test = (row: Row) => boolean;

const DATE = /^\d{4}-\d\d-\d\d(?:T|$)/;
/** Such as `submittedAt`, which says when the record was made and not what it is about. */
const TIMESTAMP_NAME = /At$|[sS]ince$|^rate/;

function dayOf(moment: Moment): string {
  return moment.toPlainDate().toString();
}

function daysOf({ start, end }: { start: Moment; end: Moment }): Extent {
  return { first: dayOf(start), last: dayOf(end.subtract({ minutes: 1 })) };
}

function readingsOf(phrase: TimePhrase, now: Moment): Extent[] {
  return (['future', 'past'] as const).flatMap((direction) => {
    const time = resolvePhrase(phrase, now, direction);
    return time ? [daysOf(time)] : [];
  });
}

function extentsOf({ data, text }: Row, now: Moment): Extent[] {
  const dates = Object.entries(data)
    .flatMap(([name, value]) =>
      typeof value === 'string' && DATE.test(value) && !TIMESTAMP_NAME.test(name) ? value : [],
    )
    .sort();
  const [first, last] = [dates[0], dates.at(-1)].map(
    (date) => date && parseTime(date, now.timeZoneId).withTimeZone(now.timeZoneId),
  );
  if (!first || !last) return findTimes(text).flatMap((phrase) => readingsOf(phrase, now));
  return [
    {
      first: dayOf(first),
      last: dayOf(last),
      ...(dates[0]?.includes('T') && { minute: first.hour * 60 + first.minute }),
    },
  ];
}

function during(days: Extent[], phrase: TimePhrase | undefined, now: Moment): Test {
  const { start, end } = (phrase && timeOfDay(phrase.from)) ?? {};
  const isThen = (minute: number): boolean =>
    start === undefined || minute === start || (minute > start && minute < (end ?? 0));
  return (row) =>
    extentsOf(row, now).some(
      ({ first, last, minute }) =>
        (days.length === 0 || days.some((each) => each.first <= last && first <= each.last)) &&
        (minute === undefined || isThen(minute)),
    );
}

function timeTests({ values }: Request, { within }: RecordWish, now: Moment): Test[] {
  const phrases = values.times.filter(({ from }) => namesDay(from) || timeOfDay(from));
  if (phrases.length === 0)
    return within ? [during([{ first: within[0], last: within[1] }], undefined, now)] : [];
  const tests = phrases.map((phrase) => {
    const days = namesDay(phrase.from) ? readingsOf(phrase, now) : [];
    return namesDay(phrase.from) && days.length === 0 ? () => false : during(days, phrase, now);
  });
  return [(row) => tests.some((test) => test(row))];
}

function amountTests({ values }: Request): Test[] {
  return values.money.flatMap(({ amount }): Test[] => {
    const figures = ({ data, text }: Row): string[] => [
      ...Object.values(data).filter((value) => typeof value === 'string'),
      ...(text.replace(/(?<=\d),(?=\d\d\b)/g, '.').match(/\d+(?:\.\d+)?/g) ?? []),
    ];
    return amount ? [(row) => figures(row).some((figure) => Number(figure) === Number(amount))] : [];
  });
}

/** Any of a field's choices stands in for another when a tool is sought, but not when a record is. */
function mentions(word: Word, request: Request, row: Request): boolean {
  if (isCharacter(word)) return row.folded.includes(word.text);
  const stems = [
    ...stemsOf(word.text, true),
    ...stemsOf(nominative(request.text.slice(word.start, word.end)).toLowerCase(), false),
  ];
  const isSame = (other: Word): boolean =>
    other.senses.some((sense) => word.senses.includes(sense)) ||
    stemsOf(other.text, true).some((stem) => stems.includes(stem));
  return row.words.some(isSame);
}

/**
 * The rows that fit all that the words say. A word that no row holds rules them all out if it could be a name or
 * a choice, since "approve Anna's leave" must never take the only request, which is Tom's.
 */
export function rowsMeant<Item extends Row>(
  rows: Item[],
  wish: RecordWish,
  profile: Profile,
  read: (text: string) => Request,
  now: Moment,
): Item[] {
  const request = read(wish.which);
  const readings = new Map<Row, Request>(rows.map((row) => [row, read(row.text)]));
  const isArgument = (word: Word): boolean =>
    request.choices.some(
      (each) =>
        each.tool === profile.tool &&
        profile.tool.inputSchema.required?.includes(each.field) &&
        overlaps(each, word),
    );
  const wordTests = request.words.flatMap((word): Test[] => {
    if (word.role !== 'content' || isArgument(word)) return [];
    const test: Test = (row) => mentions(word, request, readings.get(row) ?? request);
    const isCapitalised = word.start > 0 && /\p{Lu}/u.test(request.text.charAt(word.start));
    const isParticular =
      word.senses.length === 0 && (isCapitalised || isChoice(word) || isStrangeTo(profile)(word));
    return isParticular ? [test] : [];
  });
  const tests = [...timeTests(request, wish, now), ...amountTests(request), ...wordTests];
  return rows.filter((row) => tests.every((test) => test(row)));
}

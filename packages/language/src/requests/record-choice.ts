import type { Arguments, ToolInfo } from '@atrium/contracts';
import { parseTime, type Temporal } from '@atrium/time';
import { isRequired, only } from '../arguments/fields.js';
import { retime } from '../arguments/retime.js';
import { applyShift } from '../arguments/shift.js';
import { timeFieldsOf, timeSlotsOf } from '../arguments/time-arguments.js';
import type { Utterance } from '../arguments/utterance.js';
import { findTimes } from '../dates/find-times.js';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { timeOfDay } from '../dates/resolve-clock.js';
import { resolvePhrase } from '../dates/resolve-phrase.js';
import { fold, hasHan, overlaps } from '../text/fold.js';
import { stemsOf } from '../text/inflection.js';
import { wordsOf } from '../text/words.js';
import type { Row } from './focus.js';
import type { RecordWish } from './reading.js';

export type Listed = Pick<Row, 'text' | 'data'>;

/** When a record is: its first and last day, and the minute of the day at which it begins. */
interface Extent {
  first: string;
  last: string;
  minute?: number;
}

type Moment = Temporal.ZonedDateTime;
type Test = (row: Listed) => boolean;

const DATE = /^\d{4}-\d\d-\d\d(?:T|$)/;
/** Such as `submittedAt`, which says when the record was made and not what it is about. */
const TIMESTAMP_NAME = /At$|[sS]ince$|^rate/;

const QUOTED_NUMBER = /(?:#|\b(?:nr|number)\.? ?)(\d+)|(\d+) ?号/;
const MY = /\b(?:my|moj\w*|moi(?:m|ch))\b|我的/;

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

export function extentsOf({ data, text }: Listed, now: Moment): Extent[] {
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

function timeTests({ values }: Utterance, within: RecordWish['within'], now: Moment): Test[] {
  const phrases = values.times.filter(({ from }) => namesDay(from) || timeOfDay(from));
  if (phrases.length === 0)
    return within ? [during([{ first: within[0], last: within[1] }], undefined, now)] : [];
  const tests = phrases.map((phrase) => {
    const days = namesDay(phrase.from) ? readingsOf(phrase, now) : [];
    return namesDay(phrase.from) && days.length === 0 ? () => false : during(days, phrase, now);
  });
  return [(row) => tests.some((test) => test(row))];
}

/** In "from 15 to 16" the first number is an hour or a day, whichever a row has. */
function numberTests({ values }: Utterance, tool: ToolInfo, now: Moment): Test[] {
  const [number, another] = values.numbers;
  if (!number || another || values.times.length > 0 || timeSlotsOf(tool)[0]?.kind !== 'dateTime') return [];
  const value = Number(number.text);
  const fits = ({ first, minute = -1 }: Extent): boolean =>
    Number(first.slice(8)) === value || minute === value * 60 || minute === (value + 12) * 60;
  return [(row) => extentsOf(row, now).some(fits)];
}

/** Where records have numbers for people to quote, "#12" is that one or none. A bare 12 may also be in its title. */
function quotedTests({ folded, values }: Utterance, rows: Listed[]): Test[] {
  const marked = QUOTED_NUMBER.exec(folded)?.slice(1).find(Boolean);
  const [bare, another] = values.numbers;
  const quoted = marked ?? (another ? undefined : bare?.text);
  if (!quoted || !/^\d+$/.test(quoted) || !rows.some(({ data }) => typeof data.number === 'number'))
    return [];
  const isIt: Test = ({ data }) => data.number === Number(quoted);
  const titled: Test = ({ text }) => text.split(' · ')[0]?.split(/\D+/).includes(quoted) ?? false;
  return [marked || rows.some(isIt) ? isIt : titled];
}

/** In a list that has others' records too, "my laptop" is none of theirs. */
function ownTests({ folded }: Utterance): Test[] {
  return MY.test(folded) ? [({ data }) => data.isOwn !== false] : [];
}

function amountTests({ values }: Utterance): Test[] {
  return values.money.flatMap(({ amount }): Test[] => {
    const figures = ({ data, text }: Listed): string[] => [
      ...Object.values(data).filter((value) => typeof value === 'string'),
      ...(text.replace(/(?<=\d),(?=\d\d\b)/g, '.').match(/\d+(?:\.\d+)?/g) ?? []),
    ];
    return amount ? [(row) => figures(row).some((figure) => Number(figure) === Number(amount))] : [];
  });
}

function mentions(word: string): Test {
  // The Polish locative softens a last consonant: "o monitorze", "o bilecie".
  const hardened = word.replace(/rze$/, 'r').replace(/dzie$/, 'd').replace(/cie$/, 't');
  const stems = [...stemsOf(word, true), hardened];
  return ({ text }) =>
    hasHan(word)
      ? fold(text).includes(word)
      : wordsOf(fold(text)).some((other) => stemsOf(other.text, true).some((stem) => stems.includes(stem)));
}

/** A name or a choice that no row holds rules them all out: "approve Anna's leave" must never take Tom's. */
function nameTests({ names, choices, folded }: Utterance, tool: ToolInfo): Test[] {
  const own = choices.filter(({ tool: { name }, field, value }) => {
    const isOfRecord =
      name === tool.name || Object.values(tool.fields).some(({ listedBy }) => listedBy === name);
    const isVague =
      field === 'status' ||
      (value === value.toLowerCase() && !['category', 'type'].includes(field)) ||
      value === 'annual';
    return isOfRecord && !isVague && !isRequired(tool, field);
  });
  const holds = ({ data }: Listed, value: string): boolean =>
    JSON.stringify(data).includes(JSON.stringify(value));
  return [
    ...names.map(
      ({ text }): Test =>
        (row) =>
          wordsOf(fold(text)).every((word) => mentions(word.text)(row)),
    ),
    ...own.map(
      ({ start, end, value }): Test =>
        (row) =>
          holds(row, value) || mentions(folded.slice(start, end))(row),
    ),
  ];
}

/** Whether the words say anything of which record is meant, beyond its kind. */
export function tellsWhich(which: Utterance, tool: ToolInfo): boolean {
  return which.values.times.length + which.values.money.length + nameTests(which, tool).length > 0;
}

/** The rows that fit all that the words say. */
export function rowsMeant<Item extends Listed>(
  rows: Item[],
  which: Utterance,
  tool: ToolInfo,
  now: Moment,
  within?: RecordWish['within'],
): Item[] {
  const quoted = quotedTests(which, rows);
  const tests = [
    // "12号" is a date too.
    ...(quoted.length > 0 ? quoted : timeTests(which, within, now)),
    ...ownTests(which),
    ...numberTests(which, tool, now),
    ...amountTests(which),
    ...nameTests(which, tool),
  ];
  let meant = rows.filter((row) => tests.every((test) => test(row)));
  // Any other word narrows the choice if some row has it, and else only tells why.
  for (const word of which.words) {
    if (which.lexicon.isCommon(word.text) || which.names.some((name) => overlaps(name, word))) continue;
    const fitting = meant.filter(mentions(word.text));
    if (fitting.length > 0) meant = fitting;
  }
  return meant;
}

/** A record's times after a wish, which may shift them or give new ones. Undefined if it cannot have those. */
export function newTimesOf(
  { data }: Listed,
  tool: ToolInfo,
  { times, shift }: RecordWish,
  now: Moment,
): Arguments | undefined {
  const [slot] = timeSlotsOf(tool);
  if (!slot || (times.length === 0 && !shift)) return {};
  const held = only(data, (name) => timeFieldsOf(tool).includes(name));
  const retimed = retime(tool, slot, held, [], times, now);
  return shift && retimed ? applyShift(shift, slot, retimed, now.timeZoneId, true) : retimed;
}

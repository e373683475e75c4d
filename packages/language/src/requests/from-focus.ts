import type { Arguments } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { only, recordFieldOf } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeFieldsOf, timeSlotsOf } from '../arguments/time-arguments.js';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { addLength } from '../dates/periods.js';
import { blank, fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { Context } from './context.js';
import { areRelated, periodOf, recordsOf } from './focus.js';
import type { Match } from './reading.js';
import { extentsOf } from './record-choice.js';
import { hasPronoun } from './references.js';
import { matchOf } from './single-request.js';

const THAT_DAY = wholeWords(
  anyOf(
    '(?:the same|same|that) (?:day|date), (?:ten|tego|tym)(?: sam\\w*)? (?:dzien|dnia|dniu), [那当]天, [同那这]一天, 同天',
  ),
);
/** What stays as it is needs no reading, and would be misread: 同一时间 holds "one o'clock". */
const UNCHANGED = wholeWords(
  anyOf(
    '(?:the )?same (?:time|hours?|slot|room|place)(?! next| last), (?:\\p{L}+ ){1,2}(?:unchanged|stays(?: the same)?|bez zmian|ta sama|te same)(?= *[,.]| *$)',
    't(?:a|e|ej) sam(?:a|e|ej) (?:godzin|por|sal)\\w+, 同[一样]的?个?(?:时间|间|会议室), \\p{Script=Han}{2,4}(?<![点号半])(?:不变|照旧)',
  ),
  'gu',
);

function replaced(text: string, { start, end }: Span, date: string): string {
  return `${text.slice(0, start)} ${date} ${text.slice(end)}`;
}

/** The first and last day of what was last spoken of. */
function daysInFocus({ focus, now, tools }: Context): { first: string; last: string } | undefined {
  const extents = (focus[0] ?? []).flatMap((call) => {
    const [row, another] = recordsOf(call);
    if (another && recordFieldOf(tools.get(row?.buttons[0]?.tool ?? '') ?? call.tool)) return [];
    return extentsOf(row && !another ? row : { text: '', data: periodOf(call) }, now);
  });
  return extents.at(-1);
}

/** The message with "that day" spelt out as its date, and without what it says stays the same. */
export function withDaysSpelt(message: string, context: Context): string {
  if (context.focus.length === 0) return message;
  const text = blank(message, [...fold(message).matchAll(UNCHANGED)].map(spanOf));
  const { folded, values } = context.analyse(text);
  const [thatDay, days] = [THAT_DAY.exec(folded), daysInFocus(context)];
  const named = values.times.filter(
    ({ from, spans }) =>
      namesDay(from) && !(thatDay && spans.some((span) => overlaps(span, spanOf(thatDay)))),
  );
  if (!thatDay) return text;
  // It may also be a day that the message names, or that of the record which is meant, but it is never today.
  return replaced(text, spanOf(thatDay), (named.length === 0 && days?.first) || '');
}

/** "Work from home the day before" is a request of its own, whose day is counted from the focus. */
export function withShiftSpelt(message: string, context: Context): string {
  const { folded } = context.analyse(message);
  const [shift, days] = [findShift(folded), daysInFocus(context)];
  if (!shift || !days || shift.moves !== 'both' || !['day', 'week'].includes(shift.by.unit)) return message;
  const unit = shift.by.unit === 'day' ? 'workday' : shift.by.unit;
  const from = Temporal.PlainDate.from(shift.by.count > 0 && unit === 'workday' ? days.last : days.first);
  const [length = { start: 0, end: 0 }] = shift.spans;
  return replaced(blank(message, shift.spans), length, addLength(from, { ...shift.by, unit }).toString());
}

/** After a list, "the 20th" is the day of that number within one of its records, whatever the month. */
export function withListedDaysSpelt(message: string, { focus, now, analyse }: Context): string {
  const extents = (focus[0] ?? []).flatMap(recordsOf).flatMap((row) => extentsOf(row, now));
  const { times, numbers } = analyse(message).values;
  const areDays =
    extents.every(({ minute }) => minute === undefined) &&
    !times.some(({ from }) => namesDay(from)) &&
    numbers.length === 1;
  const days = areDays
    ? numbers.map((number): TimePhrase => ({ from: { day: Number(number.text) }, spans: [number] }))
    : times;
  return days.reduceRight((text, { from: { day, ...rest }, to, spans: [span, more] }) => {
    if (!day || !span || more || to || Object.keys(rest).length > 0) return text;
    const dates = new Set(
      extents.flatMap(({ first, last }) =>
        [first, last]
          .map((end) => `${end.slice(0, 8)}${String(day).padStart(2, '0')}`)
          .filter((date) => first <= date && date <= last),
      ),
    );
    const [date] = dates;
    return date && dates.size === 1 ? replaced(text, span, date) : text;
  }, message);
}

/** A request that leaves out what was just shown takes it from there: the time of the free rooms, or the month of the payslip. */
export function withFocus(match: Match, text: string, context: Context): Match {
  const { tool, arguments: given } = match;
  const [latest = []] = context.focus;
  const [slot] = timeSlotsOf(tool);
  const { folded, values } = context.analyse(text);
  if (match.record) return match;
  const offer = latest
    .flatMap(({ buttons }) => buttons)
    .find((button) => button.tool === tool.name && !button.undoes);
  const offered = only(
    offer?.arguments ?? {},
    (name) => match.missing.includes(name) && tool.fields[name]?.kind === 'message',
  );
  const source = latest.findLast((call) => {
    const isRelated =
      hasPronoun(folded) ||
      (call.tool !== tool &&
        call.state === 'read' &&
        areRelated(call.tool, tool) &&
        (tool.writes || slot?.kind === 'month'));
    return isRelated && timeSlotsOf(call.tool)[0]?.kind === slot?.kind;
  });
  const [theirs] = source && slot && values.times.length === 0 ? timeSlotsOf(source.tool) : [];
  const period =
    source && theirs && slot
      ? { [slot.start]: periodOf(source)[theirs.start], [slot.end ?? '']: periodOf(source)[theirs.end ?? ''] }
      : {};
  const shared =
    source?.state === 'read' && tool.writes && theirs
      ? only(
          source.arguments,
          (name) =>
            source.tool.fields[name]?.kind === tool.fields[name]?.kind && !timeFieldsOf(tool).includes(name),
        )
      : {};
  const taken: Arguments = {
    ...shared,
    ...only(period, (name) => name !== '' && period[name] !== undefined),
    ...offered,
  };
  return { ...match, ...matchOf(tool, { ...taken, ...given }, match.unclear) };
}

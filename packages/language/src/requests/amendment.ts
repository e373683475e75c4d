import { isDeepStrictEqual } from 'node:util';
import type { Arguments, ToolInfo } from '@atrium/contracts';
import { extract, type Extraction } from '../arguments/extract.js';
import { fieldsOfKind, halfFieldOf, missingFrom, only } from '../arguments/fields.js';
import { besideHeld, firstDays, loneDay, withoutDay } from '../arguments/held-days.js';
import { type Leftover, leftoversOf } from '../arguments/leftovers.js';
import { retime } from '../arguments/retime.js';
import { applyShift, findShift } from '../arguments/shift.js';
import { timeFieldsOf, timeSlotsOf } from '../arguments/time-arguments.js';
import type { TimePhrase } from '../dates/parts.js';
import { blank, fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { findValues } from '../values/find-values.js';
import { clausesOf } from './clauses.js';
import { findSeriesEnd } from '../values/recurrence.js';
import type { Context } from './context.js';

/** "…instead of 3pm" and "…, not Tuesday" name the value that is being replaced. */
const REPLACED =
  /(?:\b(?:instead of|rather than|zamiast)\b|(?<=\S,? )(?:not|a nie)\b|(?<=\S, )nie\b|而不是|(?<=[^,]{2})不是)(?:(?! (?:and|i|oraz) )[^,;])*/g;
const REJECTED_FIRST =
  /\b(?:nie \S+(?: \S+)? (?:tylko|a)|not \S+(?: \S+)? but)\b|(?<=^|, ?)\W*(?:(?:not|instead of|zamiast|nie(?!,))\b|不是)[^,;]*[,;]/g;
const LEAVES_OUT =
  /\b(?:(?:take|cut|leave)\b.* out|without|except|minus|bez|oprocz|wytnij|wyrzuc)\b|去掉|除了/;
/** "Wait no Atlas" asks for Atlas. */
const HESITATION = /^\W*(?:(?:wait|oh|ah|actually|sorry) )+no\b/g;
const WHOLE_DAY = wholeWords(anyOf('(?:whole|full|all|entire) day, caly dzien, 全天, 一?整天'));
const MOVES_END =
  /extend|through to|up until|\bruns? (?:to|until|till)|stretch|prolong|lengthen|shorten|trim|\bcut\b|przedluz|wydluz|skroc|延长|缩短|延到|\b(?:ends?|finish\w*)\b(?! of)|koniec(?! [a-z]+[au]\b)|konczy|zakoncz|skoncz|结束|last day|ostatni\w* d(?:zien|ni)|最后一天/;
const MOVES_START = /\b(?:start|begin)\w*|zaczn|zaczyna|zaczac|开始|first day|pierwsz\w* d(?:zien|ni)/;

export function movesEnd(folded: string): boolean {
  return MOVES_END.test(folded);
}

export function movesEdge(folded: string): boolean {
  return MOVES_END.test(folded) || MOVES_START.test(folded);
}

/** "End it on the 22nd" keeps the start, and "start a day later, on the 21st" keeps the end. */
export function asEdges(times: TimePhrase[], folded: string, tool: ToolInfo): TimePhrase[] {
  const [time, another] = times;
  const [slot] = timeSlotsOf(tool);
  if (!time || another || time.to || time.from.length || !slot?.end) return times;
  if (movesEnd(folded)) return [{ ...time, from: {}, to: time.from }];
  return slot.kind === 'date' && MOVES_START.test(folded) ? [{ ...time, open: true }] : times;
}

/** The arguments of a call after a message that supplies or changes some. */
export interface Amendment {
  arguments: Arguments;
  /** The names of those that the message gave. */
  changed: string[];
  unclear: string[];
  leftovers: Leftover[];
}

export interface Amendable {
  tool: ToolInfo;
  arguments: Arguments;
  /** The times that the server filled in. */
  period?: Arguments;
  /** Earlier messages about the call: a day that no argument could hold yet is found there. */
  said?: string[];
}

/** To the date parser "to Friday" is an end and a bare "4" nothing, but here they are the new time. */
export function asNewValues(text: string, tool: ToolInfo): string {
  const takesHour = timeSlotsOf(tool)[0]?.kind === 'dateTime' || fieldsOfKind(tool, 'time').length > 0;
  const { numbers, times } = findValues(text);
  const [number, another] = numbers;
  const spans = times.flatMap((time) => time.spans);
  const isHour =
    takesHour &&
    number &&
    !another &&
    Number(number.text) <= 24 &&
    !/^ ?[个位]/.test(text.slice(number.end)) &&
    !findSeriesEnd(text)?.count &&
    !times.some(({ from }) => from.clock);
  const marked = isHour
    ? `${text.slice(0, number.start).replace(/\bto $/i, '')}at ${text.slice(number.start)}`
    : text;
  const isInRange = (index: number): boolean => spans.some(({ start, end }) => start < index && index < end);
  return marked.replace(/\bto\b/gi, (word, index: number) => (isInRange(index) ? word : 'on'));
}

/** A lone number is a head count only where that is what was asked for, or with a Chinese counter. */
function loneCount(text: string, tool: ToolInfo, given: Arguments): Arguments {
  const [name] = fieldsOfKind(tool, 'headCount');
  const count =
    name && (missingFrom(tool, given).includes(name) ? /^\s*(\d+)\s*$/ : /(\d+) ?[个位]\W*$/).exec(text)?.[1];
  return count ? { [name]: Number(count) } : {};
}

/** A list grows, as "invite Ola too" asks. */
function merged(given: Arguments, changes: Arguments): Arguments {
  const grown = Object.entries(changes).map(([name, value]): [string, unknown] => {
    const held = given[name];
    return [
      name,
      Array.isArray(held) && Array.isArray(value)
        ? [...new Set<unknown>(held).union(new Set<unknown>(value))]
        : value,
    ];
  });
  return { ...given, ...Object.fromEntries(grown) };
}

/** In "my bank app says 48.50", the app is no new category for the claim. */
function isIncidental(name: string, { arguments: given, times }: Extraction, tool: ToolInfo): boolean {
  const amounts = fieldsOfKind(tool, 'amount');
  return (
    tool.fields[name]?.kind === 'choice' &&
    amounts.length > 0 &&
    (times.length > 0 || amounts.some((each) => each in given))
  );
}

function amendBy(call: Amendable, message: string, context: Context): Amendment | undefined {
  const { tool, period = {}, said = [] } = call;
  const { now } = context;
  const folded = fold(message);
  const [slot] = timeSlotsOf(tool);
  const shift = slot && findShift(folded);
  const half = halfFieldOf(tool);
  const wholeDay = half ? WHOLE_DAY.exec(folded) : null;
  // A tool that changes a record has a word for it. To any other, a whole day is one with no half.
  const whole = wholeDay && tool.fields[half ?? '']?.choices?.find(({ value }) => value === 'whole')?.value;
  const comments: Span[] = [HESITATION, REJECTED_FIRST, REPLACED].flatMap((pattern) =>
    [...folded.matchAll(pattern)].map(spanOf),
  );
  const text = blank(message, [
    ...comments,
    ...(shift?.spans ?? []),
    ...(wholeDay ? [spanOf(wholeDay)] : []),
  ]);
  const day =
    slot && (firstDays(fold(text), slot) ?? loneDay(fold(text), folded, tool, call.arguments[slot.start]));
  const utterance = context.analyse(day ? blank(text, day.spans) : asNewValues(text, tool));
  const extraction = extract(utterance, tool, { now, given: call.arguments });
  const timeFields = timeFieldsOf(tool);
  const changes = {
    ...only(
      extraction.arguments,
      (name) => !timeFields.includes(name) && !isIncidental(name, extraction, tool),
    ),
    ...loneCount(message, tool, call.arguments),
    ...(half && whole && { [half]: whole }),
  };

  const stated = day ? [day] : extraction.times.filter(({ from }) => !(shift && from.now));
  const times = asEdges(
    slot ? besideHeld(stated, folded, { ...period, ...call.arguments }[slot.start]) : stated,
    folded,
    tool,
  );
  const needsPeriod = shift !== undefined || (!tool.writes && times.length > 0 && slot?.kind === 'dateTime');
  const held = merged({ ...(needsPeriod && period), ...call.arguments }, changes);
  const earlier = said.flatMap((each) => findValues(each).times);
  const moved = slot && times.length > 0 ? retime(tool, slot, held, earlier, times, now) : held;
  const retimed =
    slot && moved && times.length === 1 && LEAVES_OUT.test(folded) ? withoutDay(held, moved, slot) : moved;
  const shifted =
    shift && retimed
      ? applyShift(shift, slot, retimed, now.timeZoneId, tool.writes && slot.direction === 'future')
      : {};
  if (!retimed || !shifted) return undefined;

  const used = [...extraction.used, ...(slot ? times.flatMap(({ spans }) => spans) : [])];
  // What stands before the first value is "oh well", or the reason for the change.
  const begins = Math.min(...[...used, ...(shift?.spans ?? [])].map(({ start }) => start));
  return {
    arguments: only({ ...retimed, ...shifted }, (name) => !(wholeDay && !whole && name === half)),
    changed: [
      ...Object.keys(changes),
      ...(slot && (shift ?? times.length > 0) ? [slot.start] : []),
      ...(wholeDay && half ? [half] : extraction.unclear),
    ],
    unclear: extraction.unclear,
    leftovers: leftoversOf(utterance, used, [tool.name, '@amend', '@add', '@pick']).filter(
      ({ isMinor, hasValue, end }) => !isMinor && (hasValue || end > begins),
    ),
  };
}

/**
 * Undefined if the message names a time that the call cannot have. Where several clauses name times, the others tell
 * why ("Thursday is busy, make it Friday"), and the last one that changes anything is the wish.
 */
export function amend(call: Amendable, message: string, context: Context): Amendment | undefined {
  const whole = amendBy(call, message, context);
  const { values, words } = context.analyse(message);
  const spans = [...values.times.flatMap((time) => time.spans), ...values.numbers];
  if (values.times.length === 0 || values.times.length + values.numbers.length < 2) return whole;
  const timed = clausesOf(message).filter((clause) => spans.some((span) => overlaps(span, clause)));
  const isList = timed
    .slice(1)
    .some(({ added, start, end }) => added || !words.some((word) => overlaps(word, { start, end })));
  const hasSeveral = whole && whole.changed.length > 1 && values.times.length < 2;
  if (timed.length < 2 || (whole && isList) || hasSeveral) return whole;
  const isNew = ({ arguments: given }: Amendment): boolean => !isDeepStrictEqual(given, call.arguments);
  const edges = timed.filter(({ start, end }) => movesEdge(fold(message.slice(start, end))));
  const amendments = (edges.length > 0 ? edges : timed).flatMap(
    (clause) =>
      amendBy(
        call,
        blank(
          message,
          timed.filter((other) => other !== clause),
        ),
        context,
      ) ?? [],
  );
  return amendments.findLast(isNew) ?? whole;
}

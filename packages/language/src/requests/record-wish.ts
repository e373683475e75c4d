import type { Arguments, ToolInfo } from '@atrium/contracts';
import { extract } from '../arguments/extract.js';
import { isRequired, missingFrom, only } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeFieldsOf, timeSlotsOf } from '../arguments/time-arguments.js';
import type { Utterance } from '../arguments/utterance.js';
import { blank, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { spansOf } from '../values/find-values.js';
import { findRhythm } from '../values/recurrence.js';
import { asEdges, asNewValues, movesEdge } from './amendment.js';
import type { Context } from './context.js';
import { removes } from './focus.js';
import type { Match } from './reading.js';
import { findPlace, speaksOfSeveral } from './references.js';

/** Words after which the new values come. */
const PIVOT = wholeWords(
  anyOf(
    'to, into, until, till, through, should be, na, do, powinno byc, [改换挪移调推延][到成为至], 应该是, 提前到',
  ),
  'g',
);
const PLURAL =
  /\b(?:my|our) (?:\w+ )?(?!(?:holiday|day|hol)s)\w+[^su\W]s\b|\b(?:moje|swoje) (?:\w+ )?(?:sale|rezerwacje|wnioski|spotkania|wydatki)/;
/** A day that is given as the start of a record names all of it. */
const STARTING = /\b(?:starting|starts|beginning|from|od)\b|开始|起/;

/** Where "move my 3pm booking to 4" parts into the record and the change: at the last word such as "to" that a value follows. */
function pivotOf({ folded, values, choices }: Utterance, tool: ToolInfo): number | undefined {
  const spans = [...spansOf(values), ...choices.filter((mention) => mention.tool === tool)];
  const pivots = [...folded.matchAll(PIVOT)]
    .map(spanOf)
    .filter(({ end }) => spans.some((span) => span.end > end));
  const isInside = (pivot: Span): boolean =>
    spans.some((span) => span.start < pivot.start && span.end > pivot.end);
  const isRight = ({ end }: Span): boolean =>
    spans.some(
      (span) =>
        span.end > end &&
        /^\s*(?:the |room |sal\w |an? )?$/.test(folded.slice(end, Math.max(end, span.start))),
    );
  const leading = pivots.filter(isRight);
  const outside = leading.filter((pivot) => !isInside(pivot));
  // "Z jutra na piątek na 10" has one change, in two values.
  const [first, ...later] = outside.length > 0 ? outside : leading;
  const isOwn =
    first &&
    /^(?:na|do)/.test(folded.slice(first.start)) &&
    later.some(({ start }) =>
      /[a-z]{4}.*[a-z]{4}.*[a-z]{4}/.test(blank(folded, spans).slice(first.end, start)),
    );
  return (isOwn ? later.at(-1) : first)?.start;
}

/** Only what follows "to" is a new value. All else tells which record is meant, but for what the tool requires. */
export function wishIn(
  utterance: Utterance,
  tool: ToolInfo,
  field: string,
  context: Context,
): { match: Match; used: Span[] } {
  const { text, folded } = utterance;
  const { now } = context;
  const shift = timeSlotsOf(tool).length > 0 && !removes(tool) ? findShift(folded) : undefined;
  const place = findPlace(folded);
  const plain = blank(text, [...(shift?.spans ?? []), ...(place ? [place] : [])]);
  const rest = plain === text ? utterance : context.analyse(plain);
  const [time, another] = rest.values.times;
  // "Make the 10th my last day" has no "to", and no other change.
  const edge = !shift && !another && movesEdge(folded) ? time?.spans[0]?.start : undefined;
  const cut = removes(tool) || findRhythm(folded) ? undefined : (pivotOf(rest, tool) ?? edge);
  const change =
    cut === undefined ? rest : context.analyse(asNewValues(blank(plain, [{ start: 0, end: cut }]), tool));
  const extraction = extract(change, tool, { now });
  const { times } = extraction;

  const timeFields = timeFieldsOf(tool);
  const isNewValue = (name: string): boolean => {
    const { kind = '', narrows = false } = tool.fields[name] ?? {};
    if (timeFields.includes(name))
      return narrows && times.length === 1 && !(STARTING.test(folded) && !times[0]?.to);
    return (
      cut !== undefined ||
      isRequired(tool, name) ||
      ['quantity', 'people', 'summary', 'text', 'recurrence'].includes(kind)
    );
  };
  const given: Arguments = only(extraction.arguments, isNewValue);
  const values = Object.keys(given).flatMap((name) => extraction.spans.get(name) ?? []);
  const series = extraction.used.filter(
    (span) =>
      !spansOf(rest.values).some((value) => value.start === span.start && value.end === span.end) &&
      !rest.choices.some((mention) => overlaps(mention, span)) &&
      !rest.names.some((name) => overlaps(name, span)),
  );
  const which = blank(plain.slice(0, cut), [...values, ...series]);
  const record = {
    field,
    which,
    times: cut === undefined ? [] : asEdges(times, folded, tool),
    shift,
    place: place?.place,
    all:
      !place && (speaksOfSeveral(folded.replace(/(?:every|kazd\w+|每)\s?\S+/g, '')) || PLURAL.test(folded)),
  };
  return {
    match: { tool, arguments: given, missing: missingFrom(tool, given), record },
    used: [{ start: 0, end: cut ?? text.length }, ...extraction.used, ...(shift?.spans ?? [])],
  };
}

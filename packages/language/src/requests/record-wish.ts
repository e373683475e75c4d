import type { Arguments, ToolInfo } from '@atrium/contracts';
import { extract } from '../arguments/extract.js';
import { isRequired, missingFrom, only } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeArguments, timeFieldsOf, timeSlotsOf } from '../arguments/time-arguments.js';
import type { Utterance } from '../arguments/utterance.js';
import { blank, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { spansOf } from '../values/find-values.js';
import { findRepetition } from '../values/recurrence.js';
import { asEdges, asNewValues, movesEdge } from './amendment.js';
import type { Context } from './context.js';
import { removes } from './focus.js';
import { exceptionsIn } from './mood.js';
import type { Match } from './reading.js';
import { findPlace, speaksOfSeveral } from './references.js';

/** Words after which the new values come. */
const PIVOT = wholeWords(
  anyOf(
    'to, into, until, till, through, should be, na, do, powinno byc, [改换挪移调推延][到成为至], 应该是, 提前到',
  ),
  'g',
);
/** In "my sales meeting" another noun follows, so the word is no plural. */
const PLURAL =
  /\b(?:my|our) (?:\w+ )?(?!(?:holiday|day|hol)s)\w+[^su\W]s(?= *$|[,.!]| (?:on|for|in|from|this|next|to(?:day|morrow)|that|during|while|between|and|until|please|pls)\b)|\b(?:moje|swoje) (?:\w+ )?(?:sale|rezerwacje|wnioski|spotkania|wydatki)/;
/** A day that is given as the start of a record names all of it. */
const STARTING = {
  before: /(?:\b(?:starting|starts|beginning|from|od)(?: on)?(?: the)? |从) *$/,
  after: /^ *(?:开始|起)/,
};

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
  const relative = findShift(folded);
  const shift = timeSlotsOf(tool).length > 0 && !removes(tool) ? relative : undefined;
  const place = findPlace(folded);
  // With an exception, the person picks from the list.
  const spared = exceptionsIn(folded);
  const plain = blank(text, [
    ...((shift ?? (relative?.by.unit === 'minute' ? relative : undefined))?.spans ?? []),
    ...(place ? [place] : []),
    ...spared,
  ]);
  const rest = plain === text ? utterance : context.analyse(plain);
  const [time, another] = rest.values.times;
  // "Make the 10th my last day" has no "to", and no other change.
  const edge = !shift && !another && movesEdge(folded) ? time?.spans[0]?.start : undefined;
  const cut = removes(tool) || findRepetition(folded) ? undefined : (pivotOf(rest, tool) ?? edge);
  const change =
    cut === undefined ? rest : context.analyse(asNewValues(blank(plain, [{ start: 0, end: cut }]), tool));
  const extraction = extract(change, tool, { now });
  const { times } = extraction;

  const timeFields = timeFieldsOf(tool);
  const [span] = times[0]?.spans ?? [];
  const isStart =
    span &&
    !times[0]?.to &&
    (STARTING.before.test(folded.slice(0, span.start)) || STARTING.after.test(folded.slice(span.end)));
  const narrowsTo = timeFields.some((name) => tool.fields[name]?.narrows) && !isStart;
  // Of days that lie apart, one call takes the first. Taking none would cancel the whole record.
  const apart = narrowsTo && extraction.timeFailed ? times.slice(1).flatMap((each) => each.spans) : [];
  const first = apart.length > 0 ? timeArguments(times.slice(0, 1), tool, now)?.arguments : undefined;
  const isNewValue = (name: string): boolean => {
    const { kind = '' } = tool.fields[name] ?? {};
    if (timeFields.includes(name)) return narrowsTo;
    return (
      cut !== undefined ||
      isRequired(tool, name) ||
      ['quantity', 'employee', 'people', 'summary', 'text', 'recurrence'].includes(kind)
    );
  };
  const given: Arguments = only({ ...extraction.arguments, ...first }, isNewValue);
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
      !place &&
      spared.length === 0 &&
      (speaksOfSeveral(folded.replace(/(?:every|kazd\w+|每)\s?\S+/g, '')) ||
        PLURAL.test(
          blank(
            folded,
            utterance.choices.filter(({ value }) => /^\p{Lu}/u.test(value)),
            'x',
          ),
        )),
  };
  return {
    match: { tool, arguments: given, missing: missingFrom(tool, given), record },
    used: [
      { start: 0, end: Math.min(cut ?? text.length, ...[...spared, ...apart].map(({ start }) => start)) },
      ...extraction.used,
      ...(shift?.spans ?? []),
    ],
  };
}

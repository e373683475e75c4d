import type { Arguments, FieldMeta, ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import { findTimes } from '../dates/find-times.js';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { blank, fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { spansOf } from '../values/find-values.js';
import { type Money, readAmount } from '../values/money.js';
import { choiceOf, type Found } from './choice-arguments.js';
import { clockArguments, withoutClock } from './clock-arguments.js';
import { comparedTimes } from './compared-times.js';
import { fieldsOfKind, halfFieldOf, isRequired, recordFieldOf } from './fields.js';
import { isListedChoice, listedChoiceOf } from './listed-choices.js';
import { withLooseTimes } from './loose-times.js';
import { findInvited, findOwner, findRecipient, findUninvited, leadOf } from './people.js';
import { quantityOf } from './quantities.js';
import { fromFirstDate, ruleFor, seriesIn } from './series.js';
import { announcedText, type Lead, remainingText } from './summary.js';
import { asPlanned, timeArguments, timeSlotsOf } from './time-arguments.js';
import type { Utterance } from './utterance.js';

/** The arguments that a request states, with the stretches of it that they account for. */
export interface Extraction {
  arguments: Arguments;
  used: Span[];
  /** By argument, other than times. */
  spans: Map<string, Span[]>;
  times: TimePhrase[];
  /** It names a day that cannot be read. */
  timeFailed: boolean;
  /** An optional argument that it speaks of and does not give: which half of the day. */
  unclear: string[];
}

export interface ExtractOptions {
  now: Temporal.ZonedDateTime;
  /** The arguments that a follow-up amends. */
  given?: Arguments;
  /** The kind of request implies a start, so a length alone is enough. */
  startsToday?: boolean;
}

const LIKE_A_PRICE = /(?<![\d.,:])\d+[.,]\d\d(?![\d.,:])/g;
const HALF_DAY = wholeWords(
  anyOf(
    'half[ -](?:an? |the |of the )?day, (?:1/2|0[.,]5) ?(?:day|dnia|天), pol(?:owa|owe|owke)? ?dni(?:a|owk\\w), polowk\\w, 半天',
  ),
);
const PAST_TENSE = wholeWords(
  anyOf(
    'was(?! (?:wonder|hop|think)ing), were, had, took, stayed, byl[ae]m, mial[ae]m, chorowal[ae]m, 补(?=[请交休])',
  ),
);

function single<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function from<Item extends Span>(item: Item | undefined, key: keyof Item): Found {
  return item?.[key] === undefined ? undefined : { value: item[key], spans: [item] };
}

/** For a tool that takes an amount, a bare "12.50" is a price even though it could be a time. */
function moneyAndTimes(
  { text, folded, values }: Utterance,
  tool: ToolInfo,
  taken: Span[],
): { money: Money[]; times: TimePhrase[] } {
  const { money, numbers, headCounts } = values;
  const timesBeside = (...spans: Span[]): TimePhrase[] =>
    findTimes(blank(text, [...spans, ...spansOf({ ...values, times: [], numbers: [] })], '#'));
  const times = taken.length > 0 ? timesBeside(...taken) : values.times;
  if (fieldsOfKind(tool, 'amount').length === 0 || money.some(({ amount }) => amount))
    return { money, times };
  const prices = [...folded.matchAll(LIKE_A_PRICE)].map((match) => ({ ...spanOf(match), text: match[0] }));
  // "A taxi for 25" counts no heads.
  const counts = headCounts.flatMap((span) =>
    /\d$/.test(folded.slice(span.start, span.end)) ? { ...span, text: String(span.count) } : [],
  );
  const number = single(numbers) ?? single(prices) ?? single(counts);
  if (!number) return { money, times };
  return {
    money: [...money, { ...number, amount: readAmount(number.text) }],
    times: timesBeside(number, ...numbers, ...taken),
  };
}

/** Of two lists of people, the first adds them and the last removes them. */
function peopleOf(utterance: Utterance, tool: ToolInfo, name: string): Found {
  const names = name === fieldsOfKind(tool, 'people')[0] ? findInvited(utterance) : findUninvited(utterance);
  return names.length > 0
    ? {
        value: names.map(({ text }) => text),
        spans: names.flatMap((each) => [...leadOf(each, utterance), each]),
      }
    : undefined;
}

function freeText(
  utterance: Utterance,
  tool: ToolInfo,
  name: string,
  taken: Span[],
  given: Arguments | undefined,
): Found {
  const texts = [...fieldsOfKind(tool, 'summary'), ...fieldsOfKind(tool, 'text')];
  const required = texts.filter((each) => isRequired(tool, each));
  const [isAnswer, isAmending] = [given !== undefined, given?.[name] !== undefined];
  const [quote] = utterance.values.quotes;
  const announced = (kind: Lead): Found => from(announcedText(utterance, kind, tool, taken), 'text');
  if (['note', 'reason'].includes(name) && !required.includes(name))
    return from(quote, 'text') ?? announced('reason');
  // A reason that is required follows the request, unless it was asked for.
  if (['note', 'reason'].includes(name) && !isAnswer)
    return from(quote, 'text') ?? announced('reason') ?? announced('aside');
  const isSummary = tool.fields[name]?.kind === 'summary';
  // Which of several texts a request's words belong to cannot be told.
  if (!isSummary && name !== 'title' && name !== single(required)) return undefined;
  const marked = from(quote, 'text') ?? announced('title');
  if (marked || !required.includes(name)) return marked ?? (isSummary ? announced('purpose') : undefined);
  const rest = isAmending ? undefined : remainingText(utterance, tool, taken);
  const { lexicon, values, choices } = utterance;
  // Beside a value, "sorry" and "wait" belong to the correction.
  const isAside =
    rest &&
    isAnswer &&
    spansOf(values).length > 0 &&
    !choices.some((mention) => overlaps(mention, rest)) &&
    lexicon.knows('@amend', fold(rest.text));
  return isAside ? undefined : from(rest, 'text');
}

/** Half a day, or hours of one, where the tool takes whole days or their halves. */
function isHalfUnclear({ folded }: Utterance, tool: ToolInfo, times: TimePhrase[]): boolean {
  const hasHours = times.some(
    ({ from: start, to }) => start.clock ?? to?.clock ?? start.length?.unit === 'minute',
  );
  return tool.writes && (HALF_DAY.test(folded) || hasHours);
}

/** Fills what the request states, and nothing by default. */
export function extract(
  utterance: Utterance,
  tool: ToolInfo,
  { now, given, startsToday = false }: ExtractOptions,
): Extraction {
  const series = seriesIn(utterance, tool, given ?? {});
  const quantities = new Map(
    fieldsOfKind(tool, 'quantity').flatMap((name) => {
      const quantity = tool.fields[name] && quantityOf(utterance, tool.fields[name], isRequired(tool, name));
      return quantity ? [[name, quantity] as const] : [];
    }),
  );
  const half = halfFieldOf(tool);
  const halfDay = HALF_DAY.exec(utterance.folded);
  const halfSpans = halfDay && (half ?? timeSlotsOf(tool)[0]?.kind === 'date') ? [spanOf(halfDay)] : [];
  const others = [...(series?.spans ?? []), ...quantities.values()];
  const { money, times: parsed } = moneyAndTimes(utterance, tool, [...others, ...halfSpans]);
  const stated = withLooseTimes(parsed, utterance, tool, given === undefined);
  const times = (series ? fromFirstDate(stated, series, now) : stated).map((time) =>
    asPlanned(time, tool, startsToday),
  );
  const valueOf = (name: string, field: FieldMeta): Found => {
    if (field.kind === 'question')
      return given?.[name]
        ? undefined
        : { value: utterance.text.trim(), spans: [{ start: 0, end: utterance.text.length }] };
    if (field.choices ?? field.kind === 'flag')
      return choiceOf(
        utterance,
        tool,
        name,
        field,
        given !== undefined || HALF_DAY.test(utterance.folded),
        given?.[name],
      );
    if (isListedChoice(field))
      return isRequired(tool, name) ? listedChoiceOf(utterance, tool, name, given?.[name]) : undefined;
    if (field.kind === 'amount') return from(single(money.filter(({ amount }) => amount)), 'amount');
    if (field.kind === 'currency')
      return from(
        money.find(({ amount, currency }) => amount && currency) ?? money.find(({ currency }) => currency),
        'currency',
      );
    if (field.kind === 'headCount') return from(single(utterance.values.headCounts), 'count');
    if (field.kind === 'employee' && tool.writes && recordFieldOf(tool))
      return from(findRecipient(utterance), 'text');
    if (field.kind === 'employee' && name === fieldsOfKind(tool, 'employee')[0])
      return from(
        findOwner(utterance) ??
          (isRequired(tool, name) || name === 'search'
            ? // A search may be for a preferred name, which only its server knows.
              (utterance.names.find(({ isKnown }) => isKnown || isRequired(tool, name)) ?? utterance.names[0])
            : undefined),
        'text',
      );
    if (field.kind === 'people') return peopleOf(utterance, tool, name);
    return field.kind === 'quantity' ? from(quantities.get(name), 'value') : undefined;
  };
  const found = new Map<string, NonNullable<Found>>();
  const note = (name: string, each: Found): unknown => each && found.set(name, each);
  for (const [name, field] of Object.entries(tool.fields)) note(name, valueOf(name, field));
  // A description keeps the words that chose its category, but a title names no room and no guest.
  const taken = [...found].flatMap(([name, { spans }]) =>
    tool.fields[name]?.choices && isRequired(tool, name) ? [] : spans,
  );
  for (const name of [...fieldsOfKind(tool, 'summary'), ...fieldsOfKind(tool, 'text')].filter(
    (each) => !found.has(each),
  ))
    note(name, freeText(utterance, tool, name, [...taken, ...(series?.spans ?? [])], given));

  const direction =
    PAST_TENSE.test(utterance.folded) && timeSlotsOf(tool)[0]?.kind === 'date' ? 'past' : undefined;
  const clocks = clockArguments(times, tool, utterance.folded);
  const takesClocks = fieldsOfKind(tool, 'time').length > 0;
  const days = takesClocks || half ? times.flatMap(withoutClock) : times;
  const time =
    days.length > 0
      ? (comparedTimes(days, utterance.folded, tool, now) ?? timeArguments(days, tool, now, direction))
      : undefined;
  const isTimeUsed = time
    ? time.exact ||
      Object.keys(time.arguments).length > 0 ||
      timeSlotsOf(tool).some(({ start }) => isRequired(tool, start))
    : days.length === 0;
  const values = [...found].filter(([, { value }]) => value !== undefined);
  return {
    arguments: {
      ...time?.arguments,
      ...clocks,
      ...(series && { [series.field]: ruleFor(series, tool, { ...given, ...time?.arguments }, now) }),
      ...Object.fromEntries(values.map(([name, { value }]) => [name, value])),
    },
    used: [
      ...[...found.values()].flatMap(({ spans }) => spans),
      ...others,
      ...(half ? halfSpans : []),
      ...times.flatMap(({ from: start, to, spans }) => (isTimeUsed || (start.now && !to) ? spans : [])),
    ],
    spans: new Map(values.map(([name, { spans }]) => [name, spans])),
    times: days,
    timeFailed: !time && times.some(({ from: start }) => namesDay(start)),
    unclear:
      half && found.get(half)?.value === undefined && isHalfUnclear(utterance, tool, times) ? [half] : [],
  };
}

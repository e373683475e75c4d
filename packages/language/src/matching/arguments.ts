import type { Arguments, FieldMeta, ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import { comparedTimes } from './compared-times.js';
import { findTimes } from '../dates/find-times.js';
import { namesDay, type TimePhrase } from '../dates/parts.js';
import { blank, fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf } from '../text/patterns.js';
import { spansOf } from '../values/find-values.js';
import { type Money, readAmount } from '../values/money.js';
import { clockArguments, withoutClock } from './clock-arguments.js';
import { fieldsOfKind, isRequired, takesList } from './fields.js';
import { looksBack } from './mood.js';
import { findInvited, nominative } from './names.js';
import type { Person } from './people.js';
import { quantityOf } from './quantities.js';
import { fromFirstDate, ruleFor, seriesIn } from './series.js';
import { announcedSummary, remainingSummary } from './summary.js';
import { timeArguments, timeSlotsOf } from './time-arguments.js';
import { isChoice, type Profile, type Request } from './vocabulary.js';
import { hasConcept, readWords } from './words.js';

/** The arguments that a request states, with the stretches of it that they account for. */
export interface Extraction {
  arguments: Arguments;
  used: Span[];
}

type Found = { value: unknown; spans: Span[] } | undefined;

const WITHOUT = new RegExp(`(?:\\b${anyOf('no, not, without, bez, nie')} (?:an? |the )?|[不无没]要?有?)$`);
const LIKE_A_PRICE = /(?<![\d.,:])\d+[.,]\d\d(?![\d.,:])/g;

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** For a tool that takes an amount, a bare "12.50" is a price even though it could be a time. */
function moneyAndTimes(
  request: Request,
  tool: ToolInfo,
  taken: Span[],
): { money: Money[]; times: TimePhrase[] } {
  const { money, numbers } = request.values;
  const timesBeside = (...spans: Span[]): TimePhrase[] =>
    findTimes(
      blank(request.text, [...spans, ...spansOf({ ...request.values, times: [], numbers: [] })], '#'),
    );
  const times = taken.length > 0 ? timesBeside(...taken) : request.values.times;
  const takesAmount = Object.values(tool.fields).some(({ kind }) => kind === 'amount');
  if (!takesAmount || money.some(({ amount }) => amount)) return { money, times };
  const prices = [...request.folded.matchAll(LIKE_A_PRICE)].map((match) => ({
    ...spanOf(match),
    text: match[0],
  }));
  const number = only(numbers) ?? only(prices);
  if (!number) return { money, times };
  return {
    money: [...money, { ...number, amount: readAmount(number.text) }],
    times: timesBeside(number, ...numbers, ...taken),
  };
}

/** "Room Zephyr" names a room that is not among the choices. The server then says so, and offers others. */
function unlistedChoice({ words, text }: Request, tool: ToolInfo, name: string): Found {
  const { label, fallback } = tool.fields[name] ?? {};
  const senses = readWords(fold(label ?? ''), false).flatMap((word) => word.senses);
  const named = words.find((word, index) => {
    const before = words[index - 1];
    const follows = before?.end === word.start - 1 && before.senses.some((sense) => senses.includes(sense));
    const isName = word.role === 'content' && word.senses.length === 0 && !isChoice(word);
    return follows && isName && /^\p{Lu}\p{Ll}+$/u.test(text.slice(word.start, word.end));
  });
  return named && fallback === undefined && !takesList(tool, name)
    ? { value: text.slice(named.start, named.end), spans: [named] }
    : undefined;
}

/** Of two lists of people, the first adds them and the last removes them. */
function peopleOf(request: Request, profile: Profile, name: string): Found {
  const lists = fieldsOfKind(profile.tool, 'people');
  if (name !== lists.at(hasConcept(request, 'undo') ? -1 : 0)) return undefined;
  const spans = findInvited(request);
  return spans.length > 0 ? { value: spans.map(({ text }) => text), spans } : undefined;
}

function employeeOf({ language, words }: Request, person: Person | undefined): Found {
  if (!person?.name) return undefined;
  const before = words.findLast(({ end }) => end <= person.start);
  const isGenitive = language === 'pl' && (before?.role === 'content' || before?.text === 'dla');
  return { value: isGenitive ? nominative(person.name, true) : person.name, spans: [person] };
}

function choiceOf(request: Request, tool: ToolInfo, name: string, { kind, fallback }: FieldMeta): Found {
  const spans = request.choices.filter(
    (mention) =>
      mention.tool === tool &&
      mention.field === name &&
      !WITHOUT.test(request.folded.slice(Math.max(0, mention.start - 14), mention.start)),
  );
  const values = [...new Set(spans.map(({ value }) => value))];
  if (values.length === 0) return kind === 'choice' ? unlistedChoice(request, tool, name) : undefined;
  if (kind === 'flag' || takesList(tool, name)) return { value: kind === 'flag' || values, spans };
  // The fallback's words tend to be the general ones: "unpaid vacation" is unpaid.
  const value = values.find((each) => each !== fallback) ?? fallback;
  return { value, spans: spans.filter((mention) => mention.value === value || mention.value === fallback) };
}

function freeText(request: Request, profile: Profile, name: string, kind: FieldMeta['kind']): Found {
  const { tool } = profile;
  const required = isRequired(tool, name);
  // Which of several texts a request's words belong to cannot be told.
  const texts = Object.entries(tool.fields).filter(
    ([other, field]) => ['text', 'summary'].includes(field.kind) && isRequired(tool, other),
  );
  if (kind === 'text' && (!required || texts.length > 1)) return undefined;
  const summary = announcedSummary(request) ?? (required ? remainingSummary(request, profile) : undefined);
  return summary && { value: summary.text, spans: [summary] };
}

/** Fills what the request states, and nothing by default. Undefined when it names a time that cannot be read. */
export function extract(
  request: Request,
  profile: Profile,
  person: Person | undefined,
  now: Temporal.ZonedDateTime,
  given: Arguments = {},
): Extraction & { timeFailed: boolean; times: TimePhrase[]; spans: Map<string, Span[]> } {
  const { tool } = profile;
  const series = seriesIn(request, tool, given);
  const quantities = new Map(
    Object.entries(tool.fields).flatMap(([name, field]) => {
      const quantity =
        field.kind === 'quantity' && quantityOf(request, profile, field, isRequired(tool, name));
      return quantity ? [[name, quantity] as const] : [];
    }),
  );
  const { money, times: stated } = moneyAndTimes(request, tool, [
    ...(series?.spans ?? []),
    ...quantities.values(),
  ]);
  const times = series ? fromFirstDate(stated, series, now) : stated;
  const found = (name: string, field: FieldMeta): Found => {
    const from = <Item extends Span>(item: Item | undefined, key: keyof Item): Found =>
      item?.[key] === undefined ? undefined : { value: item[key], spans: [item] };
    if (field.kind === 'question') return given[name] ? undefined : { value: request.text.trim(), spans: [] };
    if (field.kind === 'text' && field.choices)
      return choiceOf(request, tool, name, field) ?? freeText(request, profile, name, field.kind);
    if (field.choices ?? field.kind === 'flag') return choiceOf(request, tool, name, field);
    if (field.kind === 'amount') return from(only(money.filter(({ amount }) => amount)), 'amount');
    if (field.kind === 'currency')
      return from(
        money.find(({ amount, currency }) => amount && currency) ?? money.find(({ currency }) => currency),
        'currency',
      );
    if (field.kind === 'headCount') return from(only(request.values.headCounts), 'count');
    if (field.kind === 'employee') return employeeOf(request, person);
    if (field.kind === 'people') return peopleOf(request, profile, name);
    if (field.kind === 'quantity') return from(quantities.get(name), 'value');
    return field.kind === 'summary' || field.kind === 'text'
      ? freeText(request, profile, name, field.kind)
      : undefined;
  };
  const fields = Object.entries(tool.fields).filter(([, { kind }]) => kind !== 'record' && kind !== 'paging');
  const values = fields.flatMap(([name, field]) => {
    const result = found(name, field);
    return result ? [{ name, ...result }] : [];
  });

  const direction = looksBack(request) && timeSlotsOf(tool)[0]?.kind === 'date' ? 'past' : undefined;
  const clocks = clockArguments(times, profile);
  const hasClocks = Object.keys(clocks).length > 0;
  const days = hasClocks ? times.flatMap(withoutClock) : times;
  const time =
    days.length > 0
      ? (comparedTimes(days, request.folded, tool, now) ?? timeArguments(days, tool, now, direction))
      : undefined;
  const saysOnlyNow = times.every(({ from, to }) => from.now && !to);
  const used = [
    ...values.flatMap(({ spans }) => spans),
    ...(series?.spans ?? []),
    ...(time?.exact || saysOnlyNow ? times.flatMap(({ spans }) => spans) : []),
  ];
  return {
    arguments: {
      ...time?.arguments,
      ...clocks,
      ...(series && { [series.field]: ruleFor(series, tool, { ...given, ...time?.arguments }, now) }),
      ...Object.fromEntries(values.map(({ name, value }) => [name, value])),
    },
    used,
    times: days,
    spans: new Map(values.map(({ name, spans }) => [name, spans])),
    timeFailed: !time && times.some(({ from }) => namesDay(from)),
  };
}

export function withFallbacks(tool: ToolInfo, given: Arguments): Arguments {
  const fallbacks = Object.entries(tool.fields).flatMap(([name, { fallback }]) =>
    fallback === undefined ? [] : [[name, fallback] as const],
  );
  return { ...Object.fromEntries(fallbacks), ...given };
}

export function missingFrom(tool: ToolInfo, given: Arguments): string[] {
  return (tool.inputSchema.required ?? []).filter((name) => given[name] === undefined);
}

export function isUsed(span: Span, { used }: Extraction): boolean {
  return used.some((other) => overlaps(other, span));
}

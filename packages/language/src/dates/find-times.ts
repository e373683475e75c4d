import { fold, hasHan } from '../text/fold.js';
import { detectLocale } from '../text/locale.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { type Chain, readChains } from './chains.js';
import type { Token } from './lexicon.js';
import { zoneAfter } from './named-zone.js';
import { combine, dayParts, namesDay, type Parts, type TimePhrase } from './parts.js';
import { type Piece, readPieces } from './pieces.js';
import { leansPolish, tokenize } from './tokenize.js';

const OR = wholeWords(anyOf('or, not, lub, albo, czy, nie, 或, 还是, 不是'));
const OR_REACH = 8;
/** After another day, these words mean that one, and not today. */
const TODAY_OR_EARLIER_DAY = /^(?:(?:this|that|(?:the )?same) day|ten dzien|tego dnia|tym dniu|这天|当天)$/;
/** In "3.23到3.25" and "4.7号" the month comes first. */
const DOTTED_IN_CHINESE =
  /(?<=(?<![\d.:])(?:1[0-2]|0?[1-9]))\.(?=(?:[0-2]?\d|3[01])(?:[号日]|[到至~-]\d{1,2}\.\d))|(?<=\d\.\d{1,2}[到至~-](?:1[0-2]|0?[1-9]))\.(?=[0-3]?\d(?!\d))/g;

/** Says whether a lone number is a day or an hour, by what stands beside it and at the range's other end. */
function settle({ bare, ...parts }: Parts, other: Parts | undefined, chinese: boolean): Parts | undefined {
  if (bare === undefined) return parts;
  const isMonth = (end?: Parts): boolean =>
    end?.day === undefined && !end?.weekday && Boolean(end?.month ?? end?.period?.unit === 'month');
  // "3到5月" are months, and "from 4 to 22 this month" are days.
  if (
    other?.month &&
    isMonth(other) &&
    other.bare === undefined &&
    bare < other.month &&
    !namesDay(parts) &&
    chinese
  )
    return { ...parts, month: bare };
  const otherIsDay =
    other?.bare === undefined ? other?.day !== undefined && !other.clock : isMonth(parts) || isMonth(other);
  if (parts.day === undefined && (otherIsDay || (bare > 24 && parts.weekday))) return { ...parts, day: bare };
  const shortYear = !other && parts.month && parts.day && !parts.year && bare > 9 ? { shortYear: bare } : {};
  if (bare > 24) return 'shortYear' in shortYear ? { ...parts, ...shortYear } : undefined;
  return { ...parts, ...shortYear, clock: { hour: bare, minute: 0, exact: bare > 12 } };
}

/** "Late" and "early" qualify only a period right after them; Chinese puts them behind it. */
function dropStrayEdges(pieces: Piece[], tokens: Token[]): Piece[] {
  return pieces.filter((piece, index) => {
    if (!piece.parts.edge) return true;
    const { text = '' } = tokens[piece.first] ?? {};
    if (!/^[a-z]/.test(text)) return pieces[index - 1]?.next === piece.first;
    const next = pieces[index + 1];
    if (!next || next.first - piece.next > (/^(?:late|early)$/.test(text) ? 0 : 1)) return false;
    // "I was late last week" is about lateness.
    const describesPerson =
      /^(?:late|early)$/.test(text) && piece.first > 0 && !tokens[piece.first - 1]?.meaning.glue;
    const { month, period, year, season, weekday, dayShift } = next.parts;
    if (text === 'end of' && (weekday ?? dayShift) !== undefined) return true;
    return (month ?? period ?? year ?? season) !== undefined && !(describesPerson && period);
  });
}

function isConvincing({ pieces, from, to }: Chain, tokens: Token[]): boolean {
  const first = pieces[0]?.first ?? 0;
  const lead = tokens[first - 1];
  const { glue, from: opens, between, until, since, the } = lead?.meaning ?? {};
  if (pieces.every(({ parts }) => parts.bare !== undefined))
    return Boolean(to ? (opens ?? between ?? tokens.length === 3) : until);
  if (pieces.length > 1 || !pieces[0]?.weak || pieces[0].next - first === tokens.length) return true;
  if (from.nth ?? from.clock) return Boolean(from.clock && (opens ?? until));
  return Boolean(glue ?? until ?? since) && !the && lead?.text !== ',';
}

/** In "Monday 1 to 3pm next week" the week places the day, and is no end of the range. */
function sharePeriod({ from, to }: Chain): [Parts, Parts | undefined] {
  if (!to?.clock || !from.weekday || (to.weekday ?? to.day ?? to.dayShift) !== undefined) return [from, to];
  const { clock, dayPart } = to;
  return [
    { ...dayParts(to), ...from },
    { clock, ...(dayPart && { dayPart }) },
  ];
}

function toPhrase(chain: Chain, tokens: Token[], text: string): TimePhrase | undefined {
  const [opening, closing] = sharePeriod(chain);
  const from = settle(opening, closing, hasHan(text));
  const to = closing && settle(closing, opening, hasHan(text));
  const first = chain.pieces[0]?.first ?? 0;
  const [start, end] = [tokens[first]?.start, tokens[(chain.pieces.at(-1)?.next ?? 0) - 1]?.end];
  if (!from || (chain.to && !to) || start === undefined || end === undefined) return undefined;
  const lead = tokens[first - 1]?.meaning.the ? tokens[first - 2] : tokens[first - 1];
  const zone = (to ?? from).clock && zoneAfter(text, end);
  const spans = [{ start, end: end + (zone?.length ?? 0) }];
  const alternative = OR.test(fold(text.slice(Math.max(0, start - OR_REACH), start)));
  const phrase = { spans, alternative, ...(zone && { zone: zone.trim() }) };
  if (to) return { ...phrase, from, to, listed: chain.listed };
  // 改到 and "move it to" give a new time, where "until" gives an end.
  const closes = lead?.meaning.until && !/[改换移调挪推迟订约]/.test(text.charAt(lead.start - 1));
  if (closes && !from.length) return { ...phrase, from: {}, to: from };
  return {
    ...phrase,
    from,
    open: Boolean(lead?.meaning.since ?? lead?.meaning.from) && lead?.text !== 'from',
  };
}

/** Joins "tomorrow" and "at 3", or "from Monday" and "until Friday", when other words part them. */
function join(a: TimePhrase, b: TimePhrase): TimePhrase | undefined {
  const weekAndDay = (week: Parts, day: Parts): boolean =>
    week.period?.unit === 'week' && day.weekday !== undefined;
  const bothNameDays = namesDay(a.from) && namesDay(b.from);
  if (bothNameDays && !weekAndDay(a.from, b.from) && !weekAndDay(b.from, a.from)) return undefined;
  const from = combine(a.from, b.from);
  if (!from || (a.to && b.to)) return undefined;
  return { ...a, ...b, from, to: a.to ?? b.to, open: a.open ?? b.open, spans: [...a.spans, ...b.spans] };
}

/** Every mention of a time in English, Chinese or Polish text, not yet placed on the calendar. */
export function findTimes(text: string): TimePhrase[] {
  const folded = hasHan(text) ? fold(text).replace(DOTTED_IN_CHINESE, '/') : fold(text);
  const polish =
    detectLocale(text, leansPolish(folded) ? 'pl' : 'en') === 'pl' ||
    (leansPolish(folded) && text.length < 25);
  const tokens = tokenize(folded, polish);
  const phrases: TimePhrase[] = [];
  for (const chain of readChains(dropStrayEdges(readPieces(tokens, polish), tokens), tokens)) {
    const phrase = isConvincing(chain, tokens) ? toPhrase(chain, tokens, text) : undefined;
    if (!phrase) continue;
    const last = phrases.at(-1);
    const joined = last && join(last, phrase);
    if (joined) phrases.splice(-1, 1, joined);
    else phrases.push(phrase);
  }
  // "Book it now for Friday" is about Friday.
  const definite = phrases.filter(
    ({ from, to, spans: [span] }, index) =>
      to ?? !(from.now ?? (index > 0 && TODAY_OR_EARLIER_DAY.test(folded.slice(span?.start, span?.end)))),
  );
  return definite.some(({ from }) => namesDay(from)) ? definite : phrases;
}

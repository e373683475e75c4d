import type { Arguments } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import { findTimes } from '../dates/find-times.js';
import type { TimePhrase } from '../dates/parts.js';
import { blank, fold, overlaps, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { findValues } from '../values/find-values.js';
import { readAmount } from '../values/money.js';
import { extract, isUsed, missingFrom } from './arguments.js';
import type { Concept } from './common-words.js';
import { type Interpreter, isStrangeTo } from './interpreter.js';
import { forbids, inquires } from './mood.js';
import type { Person } from './people.js';
import { retime } from './retime.js';
import { timeSlotsOf } from './time-arguments.js';
import type { Profile, Request } from './vocabulary.js';
import { hasConcept, type Word } from './words.js';

/** "…instead of 3pm" and "…, not Tuesday" name the value that is being replaced. */
const REPLACED = wholeWords(
  `${anyOf('instead of, rather than, (?<=\\S,? )not, zamiast, (?<=\\S,? )a nie, (?<=\\S, )nie, 而不是, (?<=.)不是')}[^,;]*`,
  'g',
);
const REJECTED_FIRST = wholeWords(`^\\W*${anyOf('not, instead of, zamiast, nie(?!,), 不是')}[^,;]*[,;]`, 'g');
/** Words that only react to what was proposed. */
const REACTIONS = wholeWords(
  anyOf(
    'yes, yeah, no(?! (?:need|longer)), nope, wait, oops, i meant?, same, one(?! (?:hour|day|week|pm|am|p\\.m))(?= for| in), works, fine, say, tak, nie(?=,), a(?= ), chodzilo mi o, 好的?, 不对, 不(?=,), 对(?=,), 但是?, 吧',
  ),
  'g',
);
const HARMLESS: Concept[] = [
  'instead',
  'alter',
  'be',
  'want',
  'may',
  'self',
  'own',
  'get',
  'ask',
  'submit',
  'what',
  'how',
  'show',
  'send',
];
const LONE_NUMBER = /^(\d+(?:[.,]\d+)?)$/;

/** The text without the words that only comment on the change. */
export function withoutComments(text: string): string {
  const folded = fold(text);
  return blank(
    text,
    [REJECTED_FIRST, REPLACED, REACTIONS].flatMap((pattern) => [...folded.matchAll(pattern)].map(spanOf)),
  );
}

export interface FollowUp {
  profile: Profile;
  given: Arguments;
  request: Request;
  earlier: string[];
  now: Temporal.ZonedDateTime;
}

function fieldOfKind({ tool }: Profile, names: string[], ...kinds: string[]): string | undefined {
  return names.find((name) => kinds.includes(tool.fields[name]?.kind ?? ''));
}

function withTimes(
  { profile: { tool }, earlier, now }: FollowUp,
  given: Arguments,
  phrases: TimePhrase[],
): Arguments | undefined {
  if (phrases.length === 0) return given;
  const [slot] = timeSlotsOf(tool);
  return (
    slot &&
    retime(
      tool,
      slot,
      given,
      earlier.flatMap((text) => findValues(text).times),
      phrases,
      now,
    )
  );
}

/** A lone number answers whatever is missing. With nothing missing, it must fit only one argument. */
function withNumber(followUp: FollowUp, number: string): Arguments | undefined {
  const { profile, given } = followUp;
  const kinds = ['amount', 'quantity', 'dateTime', 'headCount'];
  const fitting = Object.keys(profile.tool.fields).filter(
    (name) => fieldOfKind(profile, [name], ...kinds) && !profile.tool.fields[name]?.endOf,
  );
  const name =
    fieldOfKind(profile, missingFrom(profile.tool, given), ...kinds) ??
    (fitting.length === 1 ? fitting[0] : undefined);
  const kind = name && profile.tool.fields[name]?.kind;
  if (!name) return undefined;
  if (kind === 'amount' || kind === 'quantity') return { ...given, [name]: readAmount(number) };
  if (kind === 'headCount') return /^\d+$/.test(number) ? { ...given, [name]: Number(number) } : undefined;
  const phrases = findTimes(`at ${number}`);
  return phrases.length > 0 ? withTimes(followUp, given, phrases) : undefined;
}

/** In "and Anna?" the name is all there is. */
function loneName({ words, text }: Request, profile: Profile): Person | undefined {
  const content = words.filter(({ role }) => role === 'content');
  const span = { start: content[0]?.start ?? 0, end: content.at(-1)?.end ?? 0 };
  const name = text.slice(span.start, span.end);
  return span.start > 0 &&
    /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u.test(name) &&
    content.every(isStrangeTo(profile))
    ? { ...span, name, owns: true }
    : undefined;
}

/** The complete new arguments, or undefined unless the text only supplies or changes some. */
export function applyFollowUp(followUp: FollowUp, interpreter: Interpreter): Arguments | undefined {
  const { profile, given, request, now } = followUp;
  const { tool } = profile;
  const spoken = request.words.filter(
    ({ role, concept }) => role !== 'filler' && !(concept && HARMLESS.includes(concept)),
  );
  const number =
    spoken.length === 1
      ? LONE_NUMBER.exec(request.text.slice(spoken[0]?.start, spoken[0]?.end))?.[1]
      : undefined;
  const asNumber =
    number &&
    (spoken[0]?.text === '#number' ||
      missingFrom(tool, given).some((name) => tool.fields[name]?.kind === 'amount'));
  if (asNumber) return withNumber(followUp, number);
  if (forbids(request) || (tool.writes && inquires(request) && !hasConcept(request, 'instead')))
    return undefined;

  const extraction = extract(
    request,
    profile,
    interpreter.personIn(request, profile) ?? loneName(request, profile),
    now,
    given,
  );
  const timeFields = timeSlotsOf(tool).flatMap(({ start, end }) => [start, end]);
  const summary = fieldOfKind(profile, Object.keys(tool.fields), 'summary') ?? '';
  const revises = hasConcept(request, 'instead', 'alter');
  // Any words could be a summary, so they are one only when it is asked for or names a choice.
  const namesChoice = (word: Word): boolean =>
    request.choices.some((mention) => mention.tool === tool && overlaps(mention, word));
  const wantsSummary =
    missingFrom(tool, given).includes(summary) &&
    !interpreter.judge(request).chosen &&
    !request.words.some(({ role }) => role === 'verb');
  const takesSummary =
    wantsSummary || !tool.inputSchema.required?.includes(summary) || request.values.quotes.length > 0;
  const isTime = (word: Word): boolean =>
    request.values.times.some(({ spans }) => spans.some((span) => overlaps(span, word)));
  const isExplained = (word: Word): boolean =>
    isTime(word) ||
    (isUsed(word, extraction) && (takesSummary || word.role !== 'content' || namesChoice(word))) ||
    ((revises || (tool.writes && word.role === 'content')) &&
      !isStrangeTo(profile)(word) &&
      word.concept !== 'undo' &&
      word.role !== 'value');
  if (!spoken.every(isExplained)) return undefined;

  const changes = Object.entries(extraction.arguments).filter(([name]) => !timeFields.includes(name));
  const { times } = extraction;
  if (changes.length === 0 && times.length === 0) return undefined;
  return withTimes(followUp, { ...given, ...Object.fromEntries(changes) }, times);
}

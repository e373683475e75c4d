import { blank, hasHan } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { extract, missingFrom } from './arguments.js';
import { isRequired } from './fields.js';
import { ordersOf } from './mood.js';
import type { Match, RecordWish, Situation } from './reading.js';
import { announcedSummary } from './summary.js';
import { timeSlotsOf } from './time-arguments.js';
import type { Profile, Request, Vocabulary } from './vocabulary.js';
import { hasConcept } from './words.js';

/** Words after which the new values come. Polish "o" leads a length, but also the hour of the record. */
const PIVOT = wholeWords(
  anyOf(
    'to, into, until, till, by, na, do, o(?= (?:\\d+ |pol |dwie )?(?:min|godz|kwadr)), [改换挪移调][到成为至], 推迟, 延[长后期], 提前, 缩短',
  ),
  'g',
);
const PLURAL = wholeWords(
  anyOf(
    'both, everything, (?:moje|swoje) (?:\\w+ )?(?:sale|rezerwacje|wnioski|spotkania|wydatki), wszystko, obie, oba, 都',
  ),
);

const SHIFTS: [RegExp, RecordWish['shift']][] = [
  [/shorten|skroc|缩短/, 'shorter'],
  [/extend|longer|przedluz|延长/, 'longer'],
  [/earlier|forward|wczesniej|提前/, 'earlier'],
  [/\bby\b|later|\bo (?:\d+ |pol |dwie )?(?:min|godz|kwadr)|推迟|延[后期]/, 'later'],
];

function meansAll(request: Request): boolean {
  const last = request.words.findLast(({ role, senses }) => role === 'content' && senses.length > 0);
  const isPlural =
    request.language === 'en' && /[^su]s$/.test(last?.text ?? '') && !last?.senses.includes('leave');
  return hasConcept(request, 'all') || isPlural || PLURAL.test(request.folded);
}

function shiftIn({ folded }: Request): RecordWish['shift'] {
  return SHIFTS.find(([pattern]) => pattern.test(folded))?.[1];
}

/** Parts "move my 3pm booking to 4" into the words about the record and those about the change. Positions stay. */
function partWish(request: Request): { which: string; change: string } {
  const { text, folded, words } = request;
  const pivots = [...folded.matchAll(PIVOT)].map(({ index }) => index);
  const subject = words.find(({ role, senses }) => role === 'content' && senses.length > 0)?.start ?? 0;
  // Chinese may also put its verb first: 延长我的会议 30 分钟.
  const cut =
    ordersOf(request).includes('alter') || hasHan(text) ? pivots.find((index) => index > subject) : undefined;
  if (cut === undefined) return { which: text, change: text };
  const verbs = words.filter(({ role, start }) => role === 'verb' && start < cut);
  const kept = blank(text, [{ start: 0, end: cut }]).split('');
  for (const { start, end } of verbs) kept.splice(start, end - start, ...text.slice(start, end).split(''));
  // A bare "to 4" is an hour.
  const change = kept
    .join('')
    .replace(/\bto(?= \d{1,2}(?:\W*$| (?:on|instead|please|tomorrow|today)))/i, 'at');
  return { which: text.slice(0, cut).replace(/\bz(?= \d{1,2} $)/, 'o'), change };
}

/** Only what follows "to" is a new value. All else tells which record is meant, but for a required choice. */
export function matchOnRecord(
  request: Request,
  profile: Profile,
  field: string,
  vocabulary: Vocabulary,
  now: Situation['now'],
): Match {
  const { tool } = profile;
  const { which, change } = partWish(request);
  const isParted = which !== change;
  const extraction = extract(vocabulary.read(change, request.language === 'pl'), profile, undefined, now);
  const timeFields = timeSlotsOf(tool).flatMap(({ start, end }) => [start, end]);
  const isNewValue = (name: string): boolean =>
    !timeFields.includes(name) &&
    (isParted ||
      isRequired(tool, name) ||
      ['quantity', 'people', 'summary'].includes(tool.fields[name]?.kind ?? ''));
  const given = Object.fromEntries(Object.entries(extraction.arguments).filter(([name]) => isNewValue(name)));
  const values = Object.keys(given).flatMap((name) => extraction.spans.get(name) ?? []);
  const reason = announcedSummary(request);
  return {
    tool,
    arguments: given,
    missing: missingFrom(tool, given),
    record: {
      field,
      which: blank(which, reason ? [...values, reason] : values),
      times: isParted ? extraction.times : [],
      ...(isParted && { shift: shiftIn(request) }),
      all: meansAll(request),
    },
  };
}

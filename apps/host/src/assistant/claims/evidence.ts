import { type Kind, particularsOf, subjectsOf } from '@atrium/language/claims';
import { DAY_MS } from '@atrium/time';
import type { Fact } from './turn-facts.js';

/** A change or a record, reduced to what a sentence can be compared with. */
export interface Evidence {
  kinds: Set<Kind>;
  subjects: Set<string>;
  /** Minutes since midnight. */
  times: Set<number>;
  /** Each date as `month-day`, `month-` and `-day`. */
  dates: Set<string>;
  weekdays: Set<number>;
  amounts: Set<number>;
  /** Its capitalised words, among which are its rooms and people. */
  names: Set<string>;
  /** It covers several days, people or records. */
  isOfSeveral: boolean;
  isRecent: boolean;
}

/** The kinds of change that a text tells of. */
export type KindsIn = (text: string) => Kind[];

const MADE: Kind[] = ['made', 'held', 'waiting'];
const CHANGED: Kind[] = ['changed', 'now', 'held', 'waiting'];

/** What a tool does, by the usual verbs of tools' names. The first verb in a name or a decision counts. */
const VERBS: [verbs: string, kinds: Kind[]][] = [
  ['cancel withdraw remove delete discard release revoke erase disconnect end', ['cancelled']],
  ['move change edit update correct adjust rename reschedule extend shorten split', CHANGED],
  ['approve accept', ['approved']],
  ['reject decline deny return', ['rejected']],
  ['send ask answer post notify invite report publish', ['told', ...MADE]],
  ['pay reimburse', ['paid']],
  ['book request submit claim add create record clock open', MADE],
];
/** For any other verb, such as "set" or "save". */
const MADE_OR_CHANGED: Kind[] = [...MADE, ...CHANGED];

/** What a status says has happened to a record. A field such as `paidAt` says the same. */
const STATUSES: [statuses: string, kinds: Kind[]][] = [
  ['pending submitted waiting escalated open awaiting', MADE],
  ['approved accepted', ['approved', 'made', 'held']],
  ['paid reimbursed payday', ['paid', 'approved', 'made']],
  ['rejected declined denied returned', ['rejected', 'made']],
  ['cancelled canceled withdrawn removed deleted', ['cancelled']],
  ['sent asked answered notified published attendees', ['told', 'made', 'held']],
  ['moved changed updated edited corrected', ['changed', 'made', 'held']],
];
/** A search tells of what could be had, and not of what somebody has. */
const SEARCHES = ['find', 'search', 'free', 'available', 'availability', 'time'];

const ID = /^[\da-f]{8}-|\|/;
const ISO_DATE = /\d{4}-\d\d-\d\d/g;
const LONGEST_PERIOD_DAYS = 62;
const MOST_RECORDS = 300;

type Field = [key: string, value: string];

function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/);
}

function lookUp(table: [string, Kind[]][], words: string[]): Kind[][] {
  return words.flatMap((word) =>
    table.filter(([keys]) => keys.split(' ').includes(word)).map(([, kinds]) => kinds),
  );
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Every value that says something, with the name of its field. */
function fieldsOf(value: unknown, key = ''): Field[] {
  if (Array.isArray(value)) return value.flatMap((each) => fieldsOf(each, key));
  if (isObject(value))
    return Object.entries(value).flatMap(([name, each]) => fieldsOf(each, name === 'name' ? key : name));
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? false);
  return ['', '0', 'false'].includes(text) || ID.test(text) ? [] : [[key, text]];
}

/** The items of a result's lists, and what is left of it without them. */
function recordsOf(data: object): object[] {
  const isList = (value: unknown): value is object[] => Array.isArray(value) && value.every(isObject);
  const lists = Object.values(data).filter(isList);
  const rest = Object.fromEntries(Object.entries(data).filter(([, value]) => !isList(value)));
  return [rest, ...lists.flat().slice(0, MOST_RECORDS)];
}

function statusKinds(fields: Field[]): Kind[] {
  const words = fields.flatMap(([key, value]) =>
    value === 'true' ? [] : wordsOf(/status|state/i.test(key) ? value : key),
  );
  return lookUp(STATUSES, words).flat();
}

function daysOf(fields: Field[]): Date[] {
  const days = fields.flatMap(([, value]) => value.match(ISO_DATE) ?? []).map(Date.parse);
  const [from = NaN, to = NaN] = ['from', 'to'].map((end) =>
    Date.parse(fields.find(([key]) => key === end)?.[1] ?? ''),
  );
  for (let day = from; day < Math.min(to, from + LONGEST_PERIOD_DAYS * DAY_MS); day += DAY_MS) days.push(day);
  return days.map((day) => new Date(day));
}

export function namesIn(text: string): string[] {
  return text.match(/\p{Lu}\p{Ll}{2,}/gu) ?? [];
}

function evidenceOf(fact: Fact, fields: Field[], kinds: Kind[]): Evidence {
  const text = fields.map(([, value]) => value.replace(/(?<=T[\d:.]+)[+-]\d\d:\d\d/, '')).join(' ; ');
  const { times, dates, weekdays, amounts } = particularsOf(text);
  const days = daysOf(fields);
  const allDates = [...dates.flat(), ...days.map((day) => `${day.getUTCMonth() + 1}-${day.getUTCDate()}`)];
  const labels = fields
    .filter(([key]) => ['', 'title', 'type', 'kind'].includes(key))
    .map(([, value]) => value);
  const subjects = subjectsOf(`${fact.tool} ${fact.title}`);
  return {
    kinds: new Set(kinds),
    subjects: subjects.size > 0 ? subjects : subjectsOf(labels.join(' ')),
    times: new Set(times.map(([written = 0]) => written)),
    dates: new Set(allDates.flatMap((date) => [date, date.replace(/\d+$/, ''), date.replace(/^\d+/, '')])),
    weekdays: new Set([...weekdays.flat(), ...days.map((day) => day.getUTCDay())]),
    amounts: new Set([
      ...amounts.flat(),
      ...fields.map(([, value]) => Number(value)).filter(Number.isFinite),
    ]),
    names: new Set(namesIn(text)),
    isOfSeveral:
      new Set(days.map(Number)).size > 1 ||
      Object.values({ ...fact.arguments, ...fact.data }).some(
        (each) => Array.isArray(each) && each.length > 1,
      ),
    isRecent: fact.isRecent,
  };
}

/** What a receipt or a proposal does. */
export function changeOf(fact: Fact, kindsIn: KindsIn): Evidence {
  const fields = [...fieldsOf(fact.arguments), ...fieldsOf(fact.data)];
  const decisions = fields.filter(([key]) => key === 'decision').map(([, value]) => value);
  const byVerb =
    decisions.length > 0 ? lookUp(VERBS, decisions).flat() : lookUp(VERBS, wordsOf(fact.tool))[0];
  const kinds = [...(byVerb ?? [...MADE_OR_CHANGED, ...kindsIn(fact.text)]), ...statusKinds(fields)];
  if (fields.some(([key]) => key === 'invite')) kinds.push('told');
  return evidenceOf(fact, [...fields, ['', fact.text]], ['done', ...kinds]);
}

/** The records that a look-up showed. */
export function recordsIn(fact: Fact, kindsIn: KindsIn): Evidence[] {
  const toolWords = wordsOf(fact.tool);
  const isSearch = toolWords.some((word) => SEARCHES.includes(word));
  const exists: Kind[] = isSearch ? [] : ['made', 'held', 'now'];
  const records = recordsOf(fact.data).map((record) => fieldsOf(record));
  const fromData = records.map((fields) => {
    const statuses = [...statusKinds(fields), ...lookUp(STATUSES, toolWords).flat()];
    // Such as a notification, or a note on a record. A passage of the handbook tells of no one's record.
    const notes = isSearch
      ? []
      : fields.filter(([, value]) => value.length < 300 && /\S+ \S+ \S|\p{sc=Han}{4}/u.test(value));
    const isDated = fields.some(([, value]) => /\d{4}-\d\d-\d\d|\d:\d\d|\d\.\d\d/.test(value));
    const isGone = statuses.includes('cancelled') || statuses.includes('rejected');
    const waits = fields.some(([key]) => wordsOf(key).includes('asked'));
    const kinds = [
      ...statuses,
      ...(isDated && !isGone ? exists : []),
      ...notes.flatMap(([, note]) => kindsIn(note)),
    ];
    return evidenceOf(fact, fields, waits ? [...kinds, 'waiting'] : kinds);
  });
  // A server that gives no data has only its words.
  const hasData = records.some((fields) => fields.some(([key]) => key !== 'text'));
  const fromText = (hasData ? [] : fact.text.split(/\n|; /)).map((line) => {
    const kinds = [
      ...lookUp(STATUSES, wordsOf(line)).flat(),
      ...kindsIn(line),
      ...(/\d/.test(line) ? exists : []),
    ];
    return evidenceOf(fact, [['', line]], kinds);
  });
  return [...fromData, ...fromText];
}

import type { FieldMeta, ToolInfo } from '@atrium/contracts';
import { fold, type Span } from '../text/fold.js';
import { anyOf } from '../text/patterns.js';
import { isCapitalised } from '../text/words.js';
import type { ChoiceMention } from './choices.js';
import { halfFieldOf, takesList } from './fields.js';
import type { Utterance } from './utterance.js';

export type Found = { value: unknown; spans: Span[] } | undefined;

const WITHOUT = new RegExp(`(?:\\b${anyOf('no, not, without, bez, nie')} (?:an? |the )?|[不无没]要?有?)$`);
const YES_OR_NO =
  /^\W*(?:\w+ )?(?:has|have|is|was|were|did|czy)\b(?! (?:there|i any))|\byet\b|\bjuz\b|[吗没么]\W*$|是否|有没有/;

/** "Room Zephyr" names a room that is not among the choices. The server then says so, and offers others. */
function unlistedChoice({ names, folded }: Utterance, tool: ToolInfo, name: string): Found {
  const { label = '', fallback } = tool.fields[name] ?? {};
  const lead = new RegExp(
    `(?:^|\\s)(?:${name}|${fold(label).replace(/[^a-z]|[aeiouy]$/g, '') || name}[a-z]?) $`,
  );
  const named = names.find(({ start, isKnown }) => !isKnown && lead.test(folded.slice(0, start)));
  return named && fallback === undefined && !takesList(tool, name)
    ? { value: named.text, spans: [named] }
    : undefined;
}

/** "Woke up ill this morning" tells when something happened, and asks for no half day. */
function isAside({ values }: Utterance, tool: ToolInfo, name: string): boolean {
  const [time, another] = values.times;
  const { dayPart, dayShift = 0, ...rest } = time?.from ?? {};
  const isThisMorning = dayPart === 'morning' && dayShift === 0 && Object.keys(rest).length === 0;
  return name === halfFieldOf(tool) && isThisMorning && !another && values.numbers.length === 0;
}

export function choiceOf(
  utterance: Utterance,
  tool: ToolInfo,
  name: string,
  { kind, fallback }: FieldMeta,
  isAnswer: boolean,
  held?: unknown,
): Found {
  const { choices, folded } = utterance;
  // In "how many people" the department of that name is not meant.
  const isPlainWord = ({ start, end, value }: ChoiceMention): boolean =>
    /^\p{Lu}/u.test(value) &&
    !isCapitalised(utterance.text, { start, end }) &&
    utterance.lexicon.isCommon(folded.slice(start, end));
  const own = choices.filter((mention) => mention.tool === tool && mention.field === name);
  // "Home office" is no office.
  const isPart = ({ start, end }: Span): boolean =>
    own.some((other) => other.start <= start && end <= other.end && other.end - other.start > end - start);
  const spans = own.filter(
    (mention) => !isPart(mention) && !isPlainWord(mention) && !WITHOUT.test(folded.slice(0, mention.start)),
  );
  const values = [...new Set(spans.map(({ value }) => value))];
  if (values.length === 0) return kind === 'choice' ? unlistedChoice(utterance, tool, name) : undefined;
  // "Has it been paid?" asks for the status, so a list of only the paid ones would mislead.
  const isAsked = name === 'status' && !tool.writes && YES_OR_NO.test(folded);
  if (isAsked || (!isAnswer && isAside(utterance, tool, name))) return { value: undefined, spans };
  if (kind === 'flag' || takesList(tool, name)) return { value: kind === 'flag' || values, spans };
  // The fallback's words tend to be the general ones: "unpaid vacation" is unpaid. Beside another, the held one is being rejected.
  const others = values.length > 1 ? values.filter((each) => each !== held) : values;
  const value = others.find((each) => each !== fallback) ?? fallback;
  return { value, spans: spans.filter((mention) => [value, fallback, held].includes(mention.value)) };
}

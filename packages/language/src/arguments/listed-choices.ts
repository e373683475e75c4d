import { type Arguments, type FieldMeta, readProperty, type ToolInfo } from '@atrium/contracts';
import { anyOf, WORD_START } from '../text/patterns.js';
import type { Found } from './choice-arguments.js';
import { ChoiceFinder, type ChoiceMention } from './choices.js';
import type { Utterance } from './utterance.js';

const after = (...words: string[]): RegExp =>
  new RegExp(`${WORD_START}${anyOf(...words)} ?(?:the |dzialu |kolejki )?$`);

const GOES_TO = after('to, into, for, do, na, dla, 给, 到, 成, 找');
const REJECTED = after(
  '(?:not|nie)(?: to| for| do| dla)?, instead of, rather than, from, zamiast(?: do)?, z, od, 不是, 不要?[发转]?给?, 别[发转]?给?, 从',
);
/** A record's own number. */
const NUMBERED = /(?:#|\b(?:nr|number)\.? ?)$/;
/** In "send it to it" the second is no pronoun. */
const IS_SENT = /\b(?:it|this|that|ticket|request|send|move|go|goes) to $/;

const finders = new WeakMap<ToolInfo, ChoiceFinder>();

/** Its values are ordinary words too, as IT and 5 are, so they are looked for only where one is expected. */
export function isListedChoice({ kind, choices, suggestions }: FieldMeta): boolean {
  return kind === 'choice' && !choices && suggestions !== undefined;
}

/** Of several values, the one that is not `held` wins, then one that something goes "to", then the longest. */
export function listedChoiceOf(utterance: Utterance, tool: ToolInfo, name: string, held?: unknown): Found {
  const { text, folded, language, lexicon } = utterance;
  const finder = finders.get(tool) ?? new ChoiceFinder([tool], 'suggestions');
  finders.set(tool, finder);
  const follows = (lead: RegExp, { start }: ChoiceMention): boolean => lead.test(folded.slice(0, start));
  const isPronoun = (mention: ChoiceMention): boolean =>
    language === 'en' && /^[Ii]t$/.test(text.slice(mention.start, mention.end)) && !follows(IS_SENT, mention);
  const spans = finder
    .find(folded, (word) => lexicon.isWord(word))
    .filter((mention) => mention.field === name && !isPronoun(mention) && !follows(NUMBERED, mention));
  const isNew = ({ value }: ChoiceMention): number => Number(value !== String(held));
  const best = spans
    .filter((mention) => !follows(REJECTED, mention))
    .toSorted(
      (a, b) =>
        isNew(a) - isNew(b) ||
        Number(follows(GOES_TO, a)) - Number(follows(GOES_TO, b)) ||
        a.end - a.start - (b.end - b.start),
    )
    .at(-1);
  if (!best) return undefined;
  const isNumber = readProperty(tool.inputSchema.properties?.[name]).type === 'integer';
  return {
    value: isNumber ? Number(best.value) : best.value,
    // Another value may tell which record is meant, as in "move the HR ticket to IT".
    spans: held === undefined ? [best] : spans,
  };
}

/** The first of a tool's listed choices to which the text gives a value. */
export function findListedChoice(
  utterance: Utterance,
  tool: ToolInfo,
  held: Arguments = {},
): (NonNullable<Found> & { field: string }) | undefined {
  return Object.entries(tool.fields).flatMap(([field, meta]) => {
    const found = isListedChoice(meta) && listedChoiceOf(utterance, tool, field, held[field]);
    return found ? [{ ...found, field }] : [];
  })[0];
}

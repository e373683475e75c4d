import type { Locale } from '@atrium/contracts';
import { format, joinSentences, type Message } from '@atrium/messages';
import type { Affected, CallContext } from '../authoring/context.js';
import { type BlockDraft, word } from '../authoring/wording.js';
import { messages } from '../messages.js';
import type { Success } from './call.js';

/** The warnings of a write, and the figures that change with it. */
export type Impact = Pick<CallContext, 'warnings' | 'affected'>;

const NAMES_IN_TEXT = 5;
const LISTED = 100;

const worded = (affected: Affected[], locale: Locale): Record<keyof Affected, string>[] =>
  word<Record<keyof Affected, string>[]>(affected, locale);

function summary({ affected }: Impact): Message[] {
  const names = [...new Set(affected.map(({ name }) => name))];
  if (names.length === 0) return [];
  const more = Math.max(0, names.length - NAMES_IN_TEXT);
  return [messages.affects({ names: format.list(names.slice(0, NAMES_IN_TEXT)), more })];
}

const unlisted = ({ affected }: Impact): Message[] =>
  affected.length > LISTED ? [messages.moreAffected({ count: affected.length - LISTED })] : [];

function blocksOf(impact: Impact): BlockDraft[] {
  const table: BlockDraft = {
    type: 'table',
    columns: [
      { label: messages.alsoAffected() },
      { label: messages.figure() },
      { label: messages.before(), numeric: true },
      { label: messages.after(), numeric: true },
    ],
    rows: impact.affected
      .slice(0, LISTED)
      .map(({ name, what, before, after }) => ({ cells: [name, what, before, after] })),
  };
  return [
    ...impact.warnings.map((text): BlockDraft => ({ type: 'note', tone: 'warning', text })),
    ...(impact.affected.length > 0 ? [table] : []),
    ...unlisted(impact).map((text): BlockDraft => ({ type: 'note', text })),
  ];
}

const isEmpty = ({ warnings, affected }: Impact): boolean => warnings.length + affected.length === 0;

/** A yes is to the whole impact, also to the rows that are too many to list. */
export function termsWith(terms: unknown, impact: Impact): unknown {
  if (isEmpty(impact)) return terms;
  return [terms, impact.warnings.map((warning) => warning('en')), worded(impact.affected, 'en')];
}

export function withImpact(answer: Success, impact: Impact, locale: Locale): Success {
  if (isEmpty(impact)) return answer;
  const { text, card, data } = answer;
  const warnings = impact.warnings.map((warning) => warning(locale));
  const blocks = word<Success['card']['blocks']>(blocksOf(impact), locale);
  return {
    ...answer,
    text: joinSentences([text, ...warnings, ...summary(impact).map((line) => line(locale))], locale),
    card: { ...card, blocks: [...card.blocks, ...blocks] },
    data: { ...data, warnings, affected: worded(impact.affected.slice(0, LISTED), locale) },
  };
}

/** The same for an import or a withdrawal, which has notes and no card. */
export function impactNotes(impact: Impact): Message[] {
  const rows = impact.affected.slice(0, LISTED).map((row) => messages.affectedRow({ ...row }));
  return [...impact.warnings, ...rows, ...unlisted(impact)];
}

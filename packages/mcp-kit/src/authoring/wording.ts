import type { Block, Card, FollowUp, Locale, PageMeta, RowFact } from '@atrium/contracts';
import type { Message } from '@atrium/messages';

export type Text = string | Message;

/** The same shape, with a catalog message allowed wherever there is free text. */
type Draft<Shape> = Shape extends string
  ? string extends Shape
    ? Text
    : Shape
  : Shape extends object
    ? { [Key in keyof Shape]: Draft<Shape[Key]> }
    : Shape;

export type CardDraft = Draft<Card>;
export type BlockDraft = Draft<Block>;
export type FollowUpDraft = Draft<FollowUp>;
export type PageDraft = Draft<PageMeta>;
export type RowFactDraft = Draft<RowFact>;

/** Words every message of a draft in one language. */
export function word<Shape>(draft: Draft<Shape>, locale: Locale): Shape {
  return wordValue(draft, locale) as Shape;
}

function wordValue(value: unknown, locale: Locale): unknown {
  if (typeof value === 'function') return (value as Message)(locale);
  if (Array.isArray(value)) return value.map((item) => wordValue(item, locale));
  if (value === null || typeof value !== 'object') return value;
  const worded: Record<string, unknown> = { ...value };
  for (const key of Object.keys(worded)) worded[key] = wordValue(worded[key], locale);
  return worded;
}

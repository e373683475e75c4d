import type { FieldMeta } from '@atrium/contracts';
import { fold, type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER } from '../text/numbers.js';
import { anyOf, literal, WORD_END } from '../text/patterns.js';
import { readAmount } from '../values/money.js';
import type { Utterance } from './utterance.js';

export type Quantity = Span & { value: string };

/** A number with one of the argument's units. One that is required may also be the only number. */
export function quantityOf(
  { folded, values }: Utterance,
  { units = [] }: FieldMeta,
  required: boolean,
): Quantity | undefined {
  const unit = anyOf(...units.map((each) => literal(fold(each))));
  const stated =
    units.length > 0 &&
    new RegExp(`((?<![\\d.,:])\\d{1,9}(?:[.,]\\d{1,3})?|${HAN_NUMBER})[ -]?${unit}${WORD_END}`).exec(folded);
  if (stated) return { ...spanOf(stated), value: readAmount(stated[1] ?? '') };
  const [number, another] = values.numbers;
  return required && number && !another ? { ...number, value: readAmount(number.text) } : undefined;
}

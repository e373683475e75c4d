import type { FieldMeta } from '@atrium/contracts';
import { isShorterThanDay } from '../dates/parts.js';
import { fold, type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER } from '../text/numbers.js';
import { anyOf, literal, WORD_END } from '../text/patterns.js';
import { readAmount } from '../values/money.js';
import type { Profile, Request } from './vocabulary.js';

export type Quantity = Span & { value: string };

function stated({ folded, values }: Request, { units = [] }: FieldMeta): Quantity | undefined {
  if (units.length === 0) return undefined;
  const unit = anyOf(...units.map((each) => literal(fold(each))));
  const found = new RegExp(
    `((?<![\\d.,:])\\d{1,9}(?:[.,]\\d{1,3})?|${HAN_NUMBER})[ -]?${unit}${WORD_END}`,
  ).exec(folded);
  if (found) return { ...spanOf(found), value: readAmount(found[1] ?? '') };
  // The date parser gives "half an hour" and "两个小时" in minutes.
  const { from, spans: [span] = [] } = values.times.find((time) => time.from.length) ?? {};
  const isMinutes = units.includes('minutes') && from?.length && isShorterThanDay(from.length) && !from.clock;
  return isMinutes && span ? { ...span, value: String(from.length?.count) } : undefined;
}

function verbsOf({ words }: Request): string[] {
  return words.flatMap(({ role, forms }) =>
    role === 'verb' ? [...forms.keys()].filter((term) => !term.startsWith('~')) : [],
  );
}

/**
 * A number with one of the argument's units. One that is required may also be the only number. One that is
 * optional needs a verb with which the examples give it: "extend by 10 minutes" is not "shorten by 10 minutes".
 */
export function quantityOf(
  request: Request,
  profile: Profile,
  field: FieldMeta,
  required: boolean,
): Quantity | undefined {
  const quantity = stated(request, field);
  const [number, another] = request.values.numbers;
  if (required)
    return quantity ?? (number && !another ? { ...number, value: readAmount(number.text) } : undefined);
  if (!quantity) return undefined;
  const taught = profile.examples.flatMap((example) =>
    stated(example.request, field) ? verbsOf(example.request) : [],
  );
  const verbs = verbsOf(request);
  return taught.length === 0 || verbs.length === 0 || verbs.some((verb) => taught.includes(verb))
    ? quantity
    : undefined;
}

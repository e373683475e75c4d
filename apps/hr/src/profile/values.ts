import { lines, oneLine } from '../common/typed-text.js';
import { refuse } from './refusals.js';

const PHONE = /^(\+?[\d ()./-]+?)(?:,? ?(?:ext\.?|x|wew\.?|转|分机) ?\d{1,6})?$/i;
const NAME = /^\p{L}[\p{L}\p{M} .'’·-]*$/u;
/** From an extension to the longest number that E.164 allows. */
const DIGITS = { least: 3, most: 15 };

const digitsIn = (text: string): number => text.match(/\p{Nd}/gu)?.length ?? 0;

/** It keeps the person's own grouping, since each country has its own. */
export function readPhone(text: string): string {
  const phone = oneLine(text.normalize('NFKC')).replaceAll(/\p{Pd}/gu, '-');
  const digits = digitsIn(PHONE.exec(phone.replace(/^\(\+/, '+('))?.[1] ?? '');
  if (digits < DIGITS.least || digits > DIGITS.most) throw refuse.badPhone();
  return phone;
}

export function readPreferredName(text: string): string {
  const name = oneLine(text);
  if (!NAME.test(name)) throw refuse.badName();
  return name;
}

export function readContact(text: string): string {
  const contact = lines(text);
  if (digitsIn(contact) < 5 || !/\p{L}/u.test(contact)) throw refuse.contactNeedsBoth();
  return contact;
}

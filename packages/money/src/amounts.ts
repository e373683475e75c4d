import currencyCodes from 'currency-codes';
import { Decimal as BaseDecimal } from 'decimal.js';

/** Wide enough that only the final rounding to minor units ever loses a digit. */
export const Decimal = BaseDecimal.clone({ precision: 50, rounding: BaseDecimal.ROUND_HALF_UP });
export type Decimal = BaseDecimal;

/** Prisma's decimals are another class, so anything that prints as a decimal is taken. */
export type Amount = string | { toString(): string };

/** Metals, units of account and test codes. ISO 4217 gives them no minor unit, which the library lists as 0. */
const NOT_MONEY = new Set('XAG XAU XBA XBB XBC XBD XDR XPD XPT XSU XTS XUA XXX'.split(' '));

const MINOR_UNITS = new Map(
  currencyCodes.data.filter(({ code }) => !NOT_MONEY.has(code)).map(({ code, digits }) => [code, digits]),
);

export const CURRENCIES: readonly string[] = [...MINOR_UNITS.keys()];

export function isCurrency(code: string): boolean {
  return MINOR_UNITS.has(code);
}

/** How many decimals the currency has: 2 for EUR, 0 for JPY, 3 for JOD. */
export function minorUnits(currency: string): number {
  const digits = MINOR_UNITS.get(currency);
  if (digits === undefined) throw new RangeError(`${currency} is not an ISO 4217 currency`);
  return digits;
}

export function fitsCurrency(amount: Amount, currency: string): boolean {
  return new Decimal(amount.toString()).decimalPlaces() <= minorUnits(currency);
}

/** The decimal string of an amount, rounded half up to the currency's minor units. */
export function toAmount(amount: Amount, currency: string): string {
  return new Decimal(amount.toString()).toFixed(minorUnits(currency));
}

export function sum(amounts: Amount[]): Decimal {
  return amounts.reduce<Decimal>((total, amount) => total.plus(amount.toString()), new Decimal(0));
}

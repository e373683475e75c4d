import type { PayLineKind } from '../../generated/prisma/enums.js';
import type { PayLine } from './check-payslip.js';
import { refuse } from './refusals.js';

/** An item ends only after a digit, so that a label may hold a semicolon. */
const BETWEEN_ITEMS = /(?<=\d) *[;；]|\n/;
/** A comma before three digits may be a thousands separator, and is not guessed at. */
const AMOUNT = /^-?\d+(\.\d+|,\d{1,2})?$/;

/** Reads `Base salary: 9000; Bonus: 500,50`. */
export function readLines(kind: PayLineKind, typed = ''): PayLine[] {
  const items = typed.split(BETWEEN_ITEMS).filter((item) => item.trim() !== '');
  return items.map((item, index) => {
    const colon = Math.max(item.lastIndexOf(':'), item.lastIndexOf('：'));
    const amount = item.slice(colon + 1).trim();
    if (colon > 0 && AMOUNT.test(amount))
      return { kind, label: item.slice(0, colon).trim(), amount: amount.replace(',', '.') };
    throw refuse.unreadableLine({ kind, position: index + 1 });
  });
}

export function writeLines(kind: PayLineKind, lines: PayLine[]): string {
  return lines
    .filter((line) => line.kind === kind)
    .map(({ label, amount }) => `${label}: ${amount}`)
    .join('; ');
}

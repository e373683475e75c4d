import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { refusals } from './refusals.js';

export interface Period {
  from: Temporal.PlainDate;
  to: Temporal.PlainDate;
}

const LONGEST_DAYS = 366;

export function checkOrder(from: string, to: string): void {
  if (from <= to) return;
  throw new Refusal({
    code: 'end_before_start',
    reason: refusals.endBeforeStart({ from: format.date(from), to: format.date(to) }),
    nextStep: refusals.checkDates(),
  });
}

/** Both ends included. */
export function periodOf(first: string, last: string): Period {
  checkOrder(first, last);
  const [from, to] = [Temporal.PlainDate.from(first), Temporal.PlainDate.from(last)];
  if (from.until(to).days < LONGEST_DAYS) return { from, to };
  throw new Refusal({
    code: 'leave_too_long',
    reason: refusals.tooLong({ days: LONGEST_DAYS }),
    nextStep: refusals.checkDates(),
  });
}

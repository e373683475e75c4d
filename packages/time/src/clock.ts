import { Temporal } from 'temporal-polyfill';

/** Business time. Tokens, leases and retries use real time instead. */
export class Clock {
  constructor(private readonly offsetMs: number = 0) {}

  now(): Temporal.Instant {
    return Temporal.Instant.fromEpochMilliseconds(this.date().getTime());
  }

  date(): Date {
    return new Date(Date.now() + this.offsetMs);
  }

  today(timeZone: string): Temporal.PlainDate {
    return this.now().toZonedDateTimeISO(timeZone).toPlainDate();
  }
}

import { Clock, Temporal } from '@atrium/time';

/** Business time that can be set, and runs on from there. */
export class TestClock extends Clock {
  shiftMs = 0;

  set(instant: string): void {
    this.shiftMs = Temporal.Instant.from(instant).epochMilliseconds - Date.now();
  }

  override date(): Date {
    return new Date(Date.now() + this.shiftMs);
  }
}

import { type DemoPerson, Random } from '@atrium/demo-company';
import { MINUTE_MS } from '../attendance/punches.js';
import type { DemoRequest } from './demo-leave.js';
import type { Site } from './sites.js';

/** Up to the clock's start, in epoch milliseconds. */
export function demoPunches(person: DemoPerson, site: Site, leave: DemoRequest[]): number[] {
  const random = new Random(`punches/${person.staffNumber}`);
  const lateness = person.featured ? 0.12 : random.pick([0.02, 0.05, 0.08, 0.2]);
  const away = new Map(leave.flatMap(({ days }) => days.map(({ date, half }) => [date, half] as const)));
  const minutes = (min: number, max: number): number => random.between(min, max) * MINUTE_MS;

  const punches = site.days.flatMap(({ date, start, end }) => {
    const half = away.get(date);
    if (date < person.firstDay || half === null || random.chance(0.006)) return [];
    const noon = (start + end) / 2;
    const arrival =
      (half === 'morning' ? noon : start) + (random.chance(lateness) ? minutes(7, 45) : minutes(-25, 3));
    const departure =
      (half === 'afternoon' ? noon : end) + (random.chance(0.05) ? minutes(-80, -12) : minutes(0, 45));
    const forgetsToClockOut = random.chance(0.01);
    return forgetsToClockOut ? [arrival] : [arrival, departure];
  });
  return punches.filter((at) => at <= site.now);
}

import type { Localized } from '@atrium/contracts';
import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { DAY_MS, MINUTE_MS, toDateColumn } from '@atrium/time';
import type { Prisma } from '../generated/prisma/client.js';
import type { DemoRequest } from './demo-leave.js';
import type { Site } from './sites.js';

export interface DemoAttendance {
  /** Up to the clock's start, in epoch milliseconds. */
  punches: number[];
  remoteDays: string[];
  corrections: Omit<Prisma.CorrectionCreateManyInput, 'employeeId'>[];
}

const REASONS: Localized<string[]> = {
  en: ['Forgot to clock out', 'Left my badge at my desk', 'Went straight to a client'],
  zh: ['下班忘记打卡', '工牌落在工位了', '直接去了客户现场'],
  pl: ['Karta została na biurku', 'Czytnik przy wyjściu nie działał', 'Wyjście prosto do klienta'],
};

/** `showcase` is for the featured manager's team, so that her inbox is never empty. */
export function demoAttendance(
  person: DemoPerson,
  site: Site,
  leave: DemoRequest[],
  showcase: boolean,
): DemoAttendance {
  const random = new Random(`punches/${person.staffNumber}`);
  const lateness = person.featured ? 0.15 : random.pick([0.02, 0.05, 0.08, 0.2]);
  const remoteness = person.featured ? 0.05 : random.pick([0, 0, 0.05, 0.2]);
  const away = new Map(leave.flatMap(({ days }) => days.map(({ date, half }) => [date, half] as const)));
  const minutes = (min: number, max: number): number => random.between(min, max) * MINUTE_MS;
  const due = site.days.filter(({ date }) => date >= person.firstDay && away.get(date) !== null);
  const hasRequest = !person.featured && (showcase ? !person.staffNumber.endsWith('4') : random.chance(0.05));
  const requested = hasRequest && due.filter(({ end }) => end + DAY_MS < site.now).at(-random.between(1, 3));

  const attendance: DemoAttendance = { punches: [], remoteDays: [], corrections: [] };
  for (const day of due) {
    const { date, start, end } = day;
    const isPlanned = start < site.now + (person.featured ? -DAY_MS : 14 * DAY_MS);
    if (!isPlanned && start > site.now + DAY_MS) break;
    if (day !== requested && random.chance(0.006)) continue;
    if (isPlanned && random.chance(remoteness)) attendance.remoteDays.push(date);

    const [half, noon] = [away.get(date), (start + end) / 2];
    const arrival =
      (half === 'morning' ? noon : start) + (random.chance(lateness) ? minutes(7, 45) : minutes(-8, 3));
    const stay = random.chance(0.05)
      ? minutes(-80, -12)
      : random.chance(0.1)
        ? minutes(30, 110)
        : minutes(-2, 4);
    const departure = (half === 'afternoon' ? noon : end) + stay;
    const forgets = day === requested || random.chance(0.01);
    attendance.punches.push(...(forgets ? [arrival] : [arrival, departure]).filter((at) => at <= site.now));

    const wasApproved = forgets && end + 7 * DAY_MS < site.now && random.chance(0.8);
    if (day !== requested && !wasApproved) continue;
    attendance.corrections.push({
      id: stableId(`correction/${person.staffNumber}/${date}`),
      date: toDateColumn(date),
      clockOut: new Date(departure),
      reason: random.pick(REASONS[person.locale]),
      requestedAt: new Date(start + DAY_MS),
      ...(day === requested
        ? { status: 'pending' }
        : { status: 'approved', decidedAt: new Date(start + 2 * DAY_MS), decidedBy: person.managerId }),
    });
  }
  return attendance;
}

import { DAY_MS, Temporal } from '@atrium/time';
import type { Concern } from '../generated/prisma/client.js';

/** The periods of Directive (EU) 2019/1937, Article 9. Both count from the report, which is never later than it asks. */
const DUTIES = {
  acknowledge: { within: { days: 7 }, warnDays: 2, repeatDays: 1 },
  answer: { within: { months: 3 }, warnDays: 14, repeatDays: 7 },
};

type Progress = Pick<Concern, 'reportedAt' | 'acknowledgedAt' | 'answeredAt'>;

export interface Deadline {
  to: keyof typeof DUTIES;
  at: Date;
}

/** What its handlers owe the reporter next. */
export function deadlineOf({ reportedAt, acknowledgedAt, answeredAt }: Progress): Deadline | undefined {
  if (answeredAt) return undefined;
  const to = acknowledgedAt ? 'answer' : 'acknowledge';
  const reported = Temporal.Instant.fromEpochMilliseconds(reportedAt.getTime()).toZonedDateTimeISO('UTC');
  return { to, at: new Date(reported.add(DUTIES[to].within).epochMilliseconds) };
}

/** Once ahead of the deadline, then at it, and again and again after it. */
export function nextReminder(concern: Progress, after: Date): Date | null {
  const deadline = deadlineOf(concern);
  if (!deadline) return null;
  const { warnDays, repeatDays } = DUTIES[deadline.to];
  const ahead = [new Date(deadline.at.getTime() - warnDays * DAY_MS), deadline.at].find((at) => at > after);
  return ahead ?? new Date(after.getTime() + repeatDays * DAY_MS);
}

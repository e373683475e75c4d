import { facts, type Presentation, type Text, type View, type WaitingRequest } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { spansOf } from '../attendance/attendance-card.js';
import { clockTimes } from '../attendance/attendance.js';
import { correctedTimes, type JudgedDay } from '../attendance/judged-days.js';
import { messages as attendanceMessages } from '../attendance/messages.js';
import { applyCorrection } from '../attendance/punches.js';
import { messages as common } from '../common/messages.js';
import type { Correction } from '../generated/prisma/client.js';
import { CorrectionStatus } from '../generated/prisma/enums.js';
import { type Employee, ownerSchema } from '../people/employees.js';
import { messages as peopleMessages } from '../people/messages.js';
import { messages } from './messages.js';

export const correctionSchema = z.object({
  id: z.string(),
  revision: z.string(),
  employee: ownerSchema,
  date: z.string(),
  status: z.enum(CorrectionStatus),
  /** The day's punches by the office's clocks, without and with the correction. */
  before: z.array(z.string()),
  after: z.array(z.string()),
  reason: z.string().nullable(),
  note: z.string().nullable(),
});
export type CorrectionView = z.infer<typeof correctionSchema>;

/** `judged` is the day as it was before this correction counted. It is undefined if the person's employment has since been cut short. */
export function viewOf(
  row: Correction,
  employee: Employee,
  judged: JudgedDay | undefined,
  timeZone: string,
): CorrectionView {
  const punches = judged?.punches ?? [];
  return {
    ...row,
    employee,
    revision: String(row.revision),
    date: row.date.toISOString().slice(0, 10),
    before: clockTimes(punches, timeZone),
    after: clockTimes(applyCorrection(punches, correctedTimes(row)), timeZone),
  };
}

const timesOf = (times: string[]): Text => spansOf(times) || messages.noPunches();

export function summaryOf({ date, before, after, reason }: CorrectionView): Message {
  const summary = messages.summary({
    date: format.date(date),
    before: timesOf(before),
    after: timesOf(after),
  });
  return reason ? messages.withReason({ summary, reason }) : summary;
}

export function outlineOf({ date, before, after, reason }: CorrectionView): WaitingRequest['outline'] {
  return {
    what: timesOf(after),
    when: format.date(date),
    facts: [
      { label: messages.before(), value: timesOf(before) },
      ...(reason ? [{ label: messages.reason(), value: reason }] : []),
    ],
  };
}

export function presentCorrection(correction: CorrectionView, { preview }: View): Presentation {
  const { employee, status, before, after, reason, note } = correction;
  const date = format.date(correction.date);
  const block = facts([
    [peopleMessages.employee(), employee.name],
    [common.date(), date],
    [messages.before(), timesOf(before)],
    [messages.after(), timesOf(after)],
    [messages.reason(), reason],
    [messages.comment(), note],
    [attendanceMessages.status(), preview ? null : messages[status]()],
  ]);
  return {
    text: preview ? messages.proposed({ status, date }) : messages.outcome({ status, date }),
    card: { title: messages.correction(), blocks: [block] },
  };
}

import type { Tone } from '@atrium/contracts';
import { type BlockDraft, button, facts, note, type Presentation, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { type Attendance, needsFixing } from './attendance.js';
import { messages } from './messages.js';

type Day = Attendance['days'][number];

const MOST_BUTTONS = 3;

/** A status that is not here is drawn blank. */
const LOOKS: Record<string, { label: Message; tone: Tone }> = {
  present: { label: messages.present(), tone: 'success' },
  working: { label: messages.working(), tone: 'success' },
  incomplete: { label: messages.incomplete(), tone: 'warning' },
  remote: { label: messages.remote(), tone: 'success' },
  absent: { label: messages.absent(), tone: 'danger' },
  leave: { label: messages.leave(), tone: 'info' },
  requested: { label: messages.requested(), tone: 'neutral' },
  holiday: { label: messages.holiday(), tone: 'neutral' },
};

function lookOf({
  status,
  lateMinutes,
  earlyMinutes,
  remote,
}: Day): { label: Message; tone: Tone } | undefined {
  if (lateMinutes && earlyMinutes) return { label: messages.lateAndEarly(), tone: 'warning' };
  if (lateMinutes) return { label: messages.late(), tone: 'warning' };
  if (earlyMinutes) return { label: messages.leftEarly(), tone: 'warning' };
  if (remote && ['present', 'working', 'scheduled'].includes(status)) {
    return { label: messages.remote(), tone: status === 'scheduled' ? 'neutral' : 'success' };
  }
  return LOOKS[status];
}

export function statusOf(day: Day): Message {
  return (
    lookOf(day)?.label ??
    (day.status === 'scheduled'
      ? messages.scheduled()
      : day.status === 'off'
        ? messages.off()
        : messages.untracked())
  );
}

export const toneOf = (day: Day): Tone => lookOf(day)?.tone ?? 'neutral';

export function duration(minutes: number): Message {
  return messages.duration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Times in pairs: `09:00–12:00, 13:00–…`. */
export function spansOf(times: string[] = []): string {
  const ins = times.filter((_, index) => index % 2 === 0);
  return times.length === 1
    ? times.join('')
    : ins.map((time, index) => `${time}–${times[index * 2 + 1] ?? '…'}`).join(', ');
}

function detailOf({ status, workedMinutes, holiday }: Day): Text | undefined {
  if (status === 'incomplete') return messages.incomplete();
  if (workedMinutes === 0) return holiday;
  return duration(workedMinutes);
}

function figures({ daysPresent, lateCount, earlyLeaveCount, absentCount }: Attendance): BlockDraft {
  const figure = (label: Message, count: number, tone: Tone) => ({
    label,
    value: format.number(count),
    tone: count > 0 ? tone : undefined,
  });
  return {
    type: 'facts',
    layout: 'figures',
    items: [
      figure(messages.daysPresent(), daysPresent, 'success'),
      figure(messages.late(), lateCount, 'warning'),
      figure(messages.leftEarly(), earlyLeaveCount, 'warning'),
      figure(messages.absent(), absentCount, 'danger'),
    ],
  };
}

function calendar({ month, days }: Attendance): BlockDraft {
  const cells = days.flatMap((day) => {
    const look = lookOf(day);
    if (!look) return [];
    const labelSaysAll = day.status === 'incomplete' && !day.lateMinutes;
    return [{ date: day.date, ...look, detail: labelSaysAll ? undefined : detailOf(day) }];
  });
  return { type: 'calendar', month, days: cells };
}

export function presentAttendance(attendance: Attendance, named: boolean): Presentation {
  const { employee, daysPresent, lateCount, earlyLeaveCount, absentCount, incompleteCount } = attendance;
  const month = format.month(attendance.month);
  const about = { month, name: employee.name, whose: named ? 'named' : 'own' };
  const text =
    daysPresent + absentCount === 0
      ? messages.nothingRecorded(about)
      : messages.summary({ ...about, daysPresent, lateCount, earlyLeaveCount, absentCount });
  const blocks = [figures(attendance), calendar(attendance)];
  if (attendance.workedMinutes > 0) {
    blocks.push(
      facts([
        [messages.worked(), duration(attendance.workedMinutes)],
        [messages.overtime(), attendance.overtimeMinutes > 0 ? duration(attendance.overtimeMinutes) : null],
        [messages.remoteDays(), attendance.remoteCount > 0 ? format.number(attendance.remoteCount) : null],
      ]),
    );
  }
  if (incompleteCount > 0) {
    blocks.push(note(messages.missingPunches({ count: incompleteCount }), 'warning'));
  }
  const pending = attendance.days.filter(({ correction }) => correction === 'pending');
  if (pending.length > 0) blocks.push(note(messages.pendingCorrections({ count: pending.length }), 'info'));
  const followUps = attendance.days
    .filter((day) => !named && needsFixing(day) && day.correction !== 'pending')
    .slice(-MOST_BUTTONS)
    .map(({ date }) =>
      button(messages.correctDay({ date: format.date(date) }), 'hr_request_correction', { date }),
    );
  if (!named && pending.length > 0) followUps.push(button(messages.myCorrections(), 'hr_list_corrections'));
  return { text, card: { title: messages.cardTitle({ month }), subtitle: employee.name, blocks, followUps } };
}

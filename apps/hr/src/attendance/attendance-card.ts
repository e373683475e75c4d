import type { Tone } from '@atrium/contracts';
import type { BlockDraft, CardDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import type { Attendance } from './attendance.js';
import { messages } from './messages.js';

type Day = Attendance['days'][number];

/** A status that is not here is drawn blank. */
const LOOKS: Record<string, { label: Message; tone: Tone }> = {
  present: { label: messages.present(), tone: 'success' },
  working: { label: messages.working(), tone: 'success' },
  incomplete: { label: messages.incomplete(), tone: 'warning' },
  absent: { label: messages.absent(), tone: 'danger' },
  leave: { label: messages.leave(), tone: 'info' },
  requested: { label: messages.requested(), tone: 'neutral' },
  holiday: { label: messages.holiday(), tone: 'neutral' },
};

function lookOf({ status, lateMinutes, earlyMinutes }: Day): { label: Message; tone: Tone } | undefined {
  if (lateMinutes && earlyMinutes) return { label: messages.lateAndEarly(), tone: 'warning' };
  if (lateMinutes) return { label: messages.late(), tone: 'warning' };
  if (earlyMinutes) return { label: messages.leftEarly(), tone: 'warning' };
  return LOOKS[status];
}

function detailOf({ status, workedMinutes, holiday }: Day): Text | undefined {
  if (status === 'incomplete') return messages.incomplete();
  if (workedMinutes === 0) return holiday;
  return messages.duration({ hours: Math.floor(workedMinutes / 60), minutes: workedMinutes % 60 });
}

function figures({ daysPresent, lateCount, earlyLeaveCount, absentCount }: Attendance): BlockDraft {
  const figure = (
    label: Message,
    count: number,
    tone: Tone,
  ): { label: Message; value: Message; tone?: Tone } => ({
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

export function presentAttendance(attendance: Attendance, named: boolean): { text: Text; card: CardDraft } {
  const { employee, daysPresent, lateCount, earlyLeaveCount, absentCount, incompleteCount } = attendance;
  const month = format.month(attendance.month);
  const about = { month, name: employee.name, whose: named ? 'named' : 'own' };
  const text =
    daysPresent + absentCount === 0
      ? messages.nothingRecorded(about)
      : messages.summary({ ...about, daysPresent, lateCount, earlyLeaveCount, absentCount });
  const blocks = [figures(attendance), calendar(attendance)];
  if (incompleteCount > 0) {
    blocks.push({ type: 'note', tone: 'warning', text: messages.missingPunches({ count: incompleteCount }) });
  }
  return { text, card: { title: messages.cardTitle({ month }), subtitle: employee.name, blocks } };
}

import type { BlockDraft, CardDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { dayCount, messages } from './messages.js';
import type { LeaveRequest } from './request-leave.js';

function workingDays({ days, years }: LeaveRequest): Message {
  if (years.length === 1) return dayCount(days);
  return format.list(
    years.map((share) => messages.shareOfYear({ days: dayCount(share.days), year: String(share.year) })),
  );
}

function approval({ status }: LeaveRequest, preview: boolean): Message {
  if (status !== 'pending') return messages.approvalNotNeeded();
  return preview ? messages.approvalNeeded() : messages.approvalAwaited();
}

export function presentRequest(request: LeaveRequest, preview: boolean): { text: Text; card: CardDraft } {
  const { from, to, half, note, typeName, years, holidays } = request;
  const dates = half ? messages.halfOf({ date: format.date(from), half }) : format.dates(from, to);
  const left = years.flatMap(({ year, available }) =>
    available === null
      ? []
      : [{ label: messages.leftIn({ year: String(year) }), value: dayCount(available) }],
  );
  const blocks: BlockDraft[] = [
    {
      type: 'facts',
      items: [
        { label: messages.type(), value: typeName },
        { label: messages.dates(), value: dates },
        { label: messages.workingDays(), value: workingDays(request) },
        ...left,
        ...(note ? [{ label: messages.note(), value: note }] : []),
        { label: messages.approval(), value: approval(request, preview) },
      ],
    },
  ];
  if (holidays.length > 0) {
    const names = holidays.map(({ name, date }) => messages.holiday({ name, date: format.date(date) }));
    blocks.push({
      type: 'note',
      tone: 'info',
      text: messages.holidaysFree({ holidays: format.list(names) }),
    });
  }

  const done = request.status === 'pending' ? messages.requested : messages.recorded;
  const text = (preview ? messages.proposed : done)({ type: typeName, dates, days: dayCount(request.days) });
  return { text, card: { title: messages.requestCard(), blocks } };
}

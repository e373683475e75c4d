import type { BlockDraft, CardDraft, FollowUpDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { messages as peopleMessages } from '../../people/messages.js';
import { dayCount, messages } from '../messages.js';
import type { Steps } from './lifecycle.js';
import { datesOf, requestMessages, statusName } from './messages.js';
import type { PlannedRequest } from './plan.js';
import type { LeaveRequest } from './stored-request.js';

type Fact = { label: Text; value: Text };

export function summaryOf(request: LeaveRequest): Message {
  return requestMessages.summary({
    type: request.typeName,
    dates: datesOf(request),
    days: dayCount(request.days),
  });
}

/** By default an owner's buttons on a request that was just made or changed. */
export function stepButtons(
  { id, from, to, type, half, note }: LeaveRequest,
  { may, cancelFrom }: Steps = { may: ['change', 'cancel'] },
): FollowUpDraft[] {
  const given = {
    change: { id, from, to, type, half, note },
    cancel: cancelFrom ? { id, from: cancelFrom, to } : { id },
  };
  return (['change', 'cancel'] as const)
    .filter((step) => may.includes(step))
    .map((step) => ({ label: requestMessages[step](), tool: `hr_${step}_leave`, arguments: given[step] }));
}

/** What a yes agrees to. What is left afterwards is no term: another request may change it meanwhile. */
export function termsOf({ employee, type, from, to, half, note, dates, status }: PlannedRequest): object {
  return { employee: employee.id, type, from, to, half, note, dates, status };
}

function workingDays({ days, years }: PlannedRequest): Message {
  if (years.length === 1) return dayCount(days);
  return format.list(
    years.map((share) => messages.shareOfYear({ days: dayCount(share.days), year: String(share.year) })),
  );
}

function approval({ status }: LeaveRequest, preview: boolean): Message {
  if (status !== 'pending') return messages.approvalNotNeeded();
  return preview ? messages.approvalNeeded() : statusName(status);
}

export function plannedCard(request: PlannedRequest, preview: boolean, firstFacts: Fact[] = []): CardDraft {
  const { note, typeName, years, holidays } = request;
  const left = years.flatMap(({ year, available }) =>
    available === null
      ? []
      : [{ label: messages.leftIn({ year: String(year) }), value: dayCount(available) }],
  );
  const blocks: BlockDraft[] = [
    {
      type: 'facts',
      items: [
        ...firstFacts,
        { label: messages.type(), value: typeName },
        { label: messages.dates(), value: datesOf(request) },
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
  return { title: messages.requestCard(), blocks };
}

/** An approval, a rejection or a cancellation. */
export function presentVerdict(request: LeaveRequest, preview: boolean): { text: Text; card: CardDraft } {
  const { employee, status, typeName, days, note, comment } = request;
  const items: Fact[] = [
    { label: peopleMessages.employee(), value: employee.name },
    { label: messages.type(), value: typeName },
    { label: messages.dates(), value: datesOf(request) },
    { label: messages.workingDays(), value: dayCount(days) },
    ...(note ? [{ label: messages.note(), value: note }] : []),
    { label: preview ? messages.statusAfter() : requestMessages.status(), value: statusName(status) },
    ...(comment ? [{ label: requestMessages.comment(), value: comment }] : []),
  ];
  const words = preview ? requestMessages.proposeVerdict : requestMessages.verdict;
  return {
    text: words({ status, name: employee.name, summary: summaryOf(request) }),
    card: { title: messages.requestCard(), blocks: [{ type: 'facts', items }] },
  };
}

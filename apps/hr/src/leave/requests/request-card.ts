import {
  button,
  type CardDraft,
  compact,
  type Fact,
  facts,
  type FollowUpDraft,
  note,
  type Presentation,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { messages as peopleMessages } from '../../people/messages.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import type { Steps } from './lifecycle.js';
import { datesOf, messages, statusName } from './messages.js';
import type { PlannedRequest } from './plan.js';
import type { LeaveRequest } from './stored-request.js';

export function summaryOf(request: LeaveRequest): Message {
  return messages.summary({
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
    .map((step) => button(messages[step](), `hr_${step}_leave`, given[step]));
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
  const { typeName, years, holidays } = request;
  const left = years.map(({ year, available }): Fact => [
    leaveMessages.leftIn({ year: String(year) }),
    available !== null && dayCount(available),
  ]);
  const details = facts([
    ...firstFacts,
    [leaveMessages.type(), typeName],
    [leaveMessages.dates(), datesOf(request)],
    [messages.workingDays(), workingDays(request)],
    ...left,
    [leaveMessages.note(), request.note],
    [messages.approval(), approval(request, preview)],
  ]);
  const names = holidays.map(({ name, date }) => messages.holiday({ name, date: format.date(date) }));
  const free = names.length > 0 && note(messages.holidaysFree({ holidays: format.list(names) }), 'info');
  return { title: leaveMessages.requestCard(), blocks: compact([details, free]) };
}

/** An approval, a rejection or a cancellation. */
export function presentDecision(request: LeaveRequest, preview: boolean): Presentation {
  const { employee, status, typeName, days, note, comment } = request;
  const details = facts([
    [peopleMessages.employee(), employee.name],
    [leaveMessages.type(), typeName],
    [leaveMessages.dates(), datesOf(request)],
    [messages.workingDays(), dayCount(days)],
    [leaveMessages.note(), note],
    [preview ? messages.statusAfter() : messages.status(), statusName(status)],
    [messages.comment(), comment],
  ]);
  const words = preview ? messages.proposeDecision : messages.decided;
  return {
    text: words({ status, name: employee.name, summary: summaryOf(request) }),
    card: { title: leaveMessages.requestCard(), blocks: [details] },
  };
}

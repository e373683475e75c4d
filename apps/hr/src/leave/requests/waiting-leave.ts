import { compact, type InboxSource, type RowFactDraft } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { todayOf } from '../../calendar/history.js';
import { employeeIdsOf } from '../../common/records.js';
import type { Context } from '../../db.js';
import { loadEmployees } from '../../people/employees.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { balanceOf } from '../ledger/balance.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { type AlsoAway, alsoAway } from './also-away.js';
import { leaveRequests } from './lifecycle.js';
import { datesOf, messages } from './messages.js';
import { summaryOf } from './request-card.js';
import { type RequestRow, toRequest, WHOLE_REQUEST } from './stored-request.js';

const MOST_NAMED = 3;

function awayFact(others: AlsoAway[] = []): RowFactDraft {
  const label = messages.alsoAway();
  if (others.length === 0) return { label, value: messages.nobodyOnTeam() };
  const names = others
    .slice(0, MOST_NAMED)
    .map(({ name, isApproved }) => (isApproved ? name : messages.hasAsked({ name })));
  const more = others.length - names.length;
  const value = format.list(compact([...names, more > 0 && messages.moreAway({ more })]));
  return { label, value, tone: 'warning' };
}

/** What is left in each year that a request charges. Waiting requests count as taken. */
async function balanceFacts(
  { db, now }: Context,
  rows: RequestRow[],
): Promise<(row: RequestRow) => RowFactDraft[]> {
  const employees = await loadEmployees(db, employeeIdsOf(rows));
  const accountOf = await loadAccounts(db, employees);
  const types = await loadLeaveTypes(db);
  return ({ employeeId, typeCode, days }) => {
    const employee = employees.find(({ id }) => id === employeeId);
    const type = types.find(({ code }) => code === typeCode);
    if (!employee || !type || !hasBalance(type)) return [];
    const today = todayOf(employee, now).toString();
    return [...new Set(days.map(({ date }) => date.getUTCFullYear()))].map((year) => {
      const { available } = balanceOf(accountOf(employee, type), year, today);
      const label = leaveMessages.leftIn({ year: String(year) });
      return { label, value: dayCount(available), tone: available < 0 ? 'danger' : undefined };
    });
  };
}

export const waitingLeave: InboxSource = {
  kind: leaveRequests,
  async waiting(query, context) {
    const { db, caller } = context;
    const rows = await db.leaveRequest.findMany({
      ...query.page('requestedAt', { status: 'pending', employeeId: { in: query.requesterIds } }),
      include: WHOLE_REQUEST,
    });
    if (rows.length === 0) return [];
    const balancesOf = await balanceFacts(context, rows);
    const away = await alsoAway(
      db,
      rows.map(({ id }) => id),
    );
    return rows.map((row) => {
      const { id, revision, employee, note, requestedAt } = row;
      const request = toRequest(row, caller.locale);
      const summary = summaryOf(request);
      return {
        id,
        revision,
        requester: employee,
        title: messages.leave(),
        summary: note ? messages.withNote({ summary, note }) : summary,
        outline: {
          what: request.typeName,
          when: datesOf(request),
          size: dayCount(request.days),
          facts: compact([
            ...balancesOf(row),
            awayFact(away.get(id)),
            note && { label: leaveMessages.note(), value: note },
          ]),
        },
        since: requestedAt,
      };
    });
  },
};

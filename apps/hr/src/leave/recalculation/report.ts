import { type Affected, button, type NotificationDraft } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import type { Context } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import type { LeaveType } from '../leave-types.js';
import type { Outlook } from '../ledger/balance.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { datesOf, statusName } from '../requests/messages.js';
import { messages } from './messages.js';
import type { Recharge } from './recharge.js';
import { costOf } from './stored-charges.js';

const NAMES_LISTED = 30;

type Remark = 'overdrawn' | 'keptClosed' | 'wasPaid' | 'keptImported';

const datesIn = ({ request: { from, to, half } }: Recharge): Message =>
  datesOf({ from: from.toString(), to: to.toString(), half });

function rowOf({ name }: Employee, recharge: Recharge): Affected {
  const { request } = recharge;
  const cost = (state: Pick<Recharge, 'lapsed' | 'days'>): Message =>
    state.lapsed ? statusName('cancelled') : dayCount(costOf(state));
  return {
    name,
    what: messages.request({ type: request.type.name, dates: datesIn(recharge) }),
    before: cost(request),
    after: cost(recharge),
  };
}

/** What a recalculation found: for the preview, and for the people whose leave it is. */
export class Report {
  private readonly remarks = new Map<Remark, Map<string, string | Message>>();
  /** By what they say. The host stores notifications, so they never name the type of leave. */
  private readonly notifications = new Map<string, { text: Message; employeeIds: Set<string> }>();

  constructor(private readonly context: Context) {}

  recharged(employee: Employee, recharge: Recharge): void {
    const { request, lapsed } = recharge;
    this.context.affects(rowOf(employee, recharge));
    const values = {
      dates: datesIn(recharge),
      before: dayCount(costOf(request)),
      after: dayCount(costOf(recharge)),
    };
    this.tell(
      employee,
      (lapsed ? messages.notifyLapsed : request.lapsed ? messages.notifyRestored : messages.notifyRecharged)(
        values,
      ),
    );
  }

  /** `before` is undefined for a type that had no limit. */
  compared(employee: Employee, type: LeaveType, before: Outlook | undefined, after: Outlook): void {
    const { name } = employee;
    const years = Object.entries(after).map(([year, now]) => ({ year, now, was: before?.[year] }));
    // The year after mostly repeats the first that differs.
    const changed = years.find(({ now, was }) => (before ? was && was.gives !== now.gives : now.gives !== 0));
    if (changed) {
      const { year, now, was } = changed;
      const figures = {
        before: was ? dayCount(was.gives) : leaveMessages.noLimit(),
        after: dayCount(now.gives),
      };
      this.context.affects({ name, what: messages.entitlement({ type: type.name, year }), ...figures });
      if (was)
        this.tell(
          employee,
          messages.notifyEntitlement({ year, ...figures }),
          `${year} ${was.gives} ${now.gives}`,
        );
    }
    for (const { year, now, was } of years) {
      if (now.lowest >= Math.min(0, was?.lowest ?? 0)) continue;
      const values = { name, year, days: dayCount(-now.lowest) };
      this.remark('overdrawn', employee, messages.overdrawnBy(values));
      this.tell(employee, messages.notifyOverdrawn(values));
    }
  }

  remark(kind: Remark, { id, name }: Employee, words: string | Message = name): void {
    const people = this.remarks.get(kind) ?? new Map<string, string | Message>();
    if (!people.has(id)) people.set(id, words);
    this.remarks.set(kind, people);
  }

  /** Adds the warnings, and gives the notifications. */
  finish(): NotificationDraft[] {
    for (const [kind, people] of this.remarks) {
      const names = [...people.values()];
      const more =
        names.length > NAMES_LISTED ? [messages.others({ count: names.length - NAMES_LISTED })] : [];
      this.context.warn(
        messages[kind]({
          names: format.list([...names.slice(0, NAMES_LISTED), ...more]),
          count: names.length,
        }),
      );
    }
    return [...this.notifications.values()].map(({ text, employeeIds }) => ({
      text,
      kind: 'decision',
      employeeIds: [...employeeIds],
      exceptEmployeeId: this.context.caller.employeeId,
      followUps: [button(leaveMessages.balanceTitle(), 'hr_get_leave_balance')],
    }));
  }

  private tell({ id }: Employee, text: Message, words: string = text('en')): void {
    const item = this.notifications.get(words) ?? { text, employeeIds: new Set() };
    item.employeeIds.add(id);
    this.notifications.set(words, item);
  }
}

import { Directory } from '@atrium/directory';
import { defineTool, facts, field, Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../calendar/history.js';
import { periodOf } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { Announcer } from '../people/announcer.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { delegateApprovalsExamples } from './delegations.examples.js';
import { currentDelegations, delegationSchema, endButton } from './delegations.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const NAME = 'hr_delegate_approvals';
const MOST_DAYS = 366;

export const delegateApprovals = defineTool({
  name: NAME,
  title: messages.delegate(),
  description:
    "Lets a colleague decide the requests of the user's team, in every department, while the user is away.",
  permission: ['manager'],
  effect: 'add',
  ...delegateApprovalsExamples,
  input: z.object({
    delegate: field.employee(messages.standIn(), "The colleague's email, staff number or name"),
    from: field.date(common.from(), 'The first day. By default today.', { direction: 'future' }).optional(),
    to: field.date(common.to(), 'The last day', { direction: 'future', endOf: 'from' }),
  }),
  output: delegationSchema.extend({ staffNumber: z.string() }),
  resolved: ({ from, staffNumber }) => ({ from, delegate: staffNumber }),
  present: (delegation, { preview }) => {
    const [name, dates] = [delegation.delegate, format.dates(delegation.from, delegation.to)];
    const block = facts([
      [messages.standIn(), name],
      [messages.dates(), dates],
    ]);
    return {
      text: messages.delegated({ name, dates, preview }),
      card: { title: messages.delegate(), blocks: [block], followUps: [endButton(delegation)] },
    };
  },
  inject: { directory: Directory, announcer: Announcer, notifier: Notifier },
  async run(input, context, { directory, announcer, notifier }) {
    const { db, now } = context;
    const manager = await ownRecord(context);
    const today = todayOf(manager, now).toString();
    const { from = today, to } = input;
    periodOf(from, to, MOST_DAYS);
    if (to < today) throw refuse.over();

    const standIn = await directory.find(context, input.delegate, (delegate) => ({
      tool: NAME,
      arguments: { ...input, delegate },
    }));
    const { id: delegateId, name, staffNumber, firstDay, lastDay } = standIn;
    if (delegateId === manager.id) throw refuse.oneself();
    if (firstDay > from || (lastDay ?? to) < to) throw refuse.notThere({ name });

    await lockEmployee(db, manager.id);
    const twin = (await currentDelegations(context, manager)).find(
      (one) => one.delegateId === delegateId && one.from <= to && from <= one.to,
    );
    if (twin) throw refuse.already({ name, dates: format.dates(twin.from, twin.to) });
    const { id } = await db.delegation.create({
      data: { employeeId: manager.id, delegateId, firstDay: toDateColumn(from), lastDay: toDateColumn(to) },
    });
    await announcer.announce(db, [manager.id], now);
    const text = messages.asked({ name: manager.name, dates: format.dates(from, to) });
    await notifier.send(db, { kind: 'delegation', employeeIds: [delegateId], text });
    context.undoWith('hr_end_delegation', { id });
    return { id, delegate: name, staffNumber, from, to };
  },
});

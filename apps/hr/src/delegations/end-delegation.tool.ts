import { Directory } from '@atrium/directory';
import { defineTool, field, Notifier, table } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { idsOf } from '../common/records.js';
import { Announcer } from '../people/announcer.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { endDelegationExamples } from './delegations.examples.js';
import { currentDelegations, delegationColumns, delegationSchema } from './delegations.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const endDelegation = defineTool({
  name: 'hr_end_delegation',
  title: messages.end(),
  description:
    "Takes back the user's current and coming delegations of approvals: all of them, or one colleague's.",
  permission: ['manager'],
  effect: 'change',
  ...endDelegationExamples,
  input: z.object({
    delegate: field.employee(messages.standIn(), "Only this colleague's").optional(),
    id: field.record(messages.delegations(), 'Only this one').optional(),
  }),
  output: z.object({ ended: z.array(delegationSchema) }),
  present: ({ ended }, { preview }) => ({
    text: messages.ended({
      names: format.list([...new Set(ended.map(({ delegate }) => delegate))]),
      preview,
    }),
    card: { title: messages.end(), blocks: [table(ended, delegationColumns)] },
  }),
  inject: { directory: Directory, announcer: Announcer, notifier: Notifier },
  async run(input, context, { directory, announcer, notifier }) {
    const { db, now } = context;
    const manager = await ownRecord(context);
    await lockEmployee(db, manager.id);
    const named = input.delegate ? await directory.matching(db, input.delegate) : undefined;
    const ended = (await currentDelegations(context, manager)).filter(
      ({ id, delegateId }) =>
        (input.id ?? id) === id && (named?.some((person) => person.id === delegateId) ?? true),
    );
    if (ended.length === 0) throw refuse.none();
    await db.delegation.deleteMany({ where: { id: { in: idsOf(ended) } } });
    await announcer.announce(db, [manager.id], now);
    for (const { delegateId, from, to } of ended) {
      context.undoWith('hr_delegate_approvals', { delegate: delegateId, from, to });
      const text = messages.released({ name: manager.name, dates: format.dates(from, to) });
      await notifier.send(db, { kind: 'delegation', employeeIds: [delegateId], text });
    }
    return { ended };
  },
});

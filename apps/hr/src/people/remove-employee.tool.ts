import { Directory } from '@atrium/directory';
import { Outbox } from '@atrium/events';
import { defineTool, facts, required } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { Announcer } from './announcer.js';
import { whom } from './employee-forms.js';
import { ownerSchema } from './employees.js';
import { findLocked } from './find-employee.js';
import { messages } from './messages.js';
import { messages as mistakeMessages } from './mistake-messages.js';
import { refuse } from './refusals.js';
import { removeEmployeeExamples } from './remove-employee.examples.js';
import { removeRecord, requireNoRecords } from './remove-record.js';

const NAME = 'hr_remove_employee';

export const removeEmployee = defineTool({
  name: NAME,
  title: mistakeMessages.remove(),
  description:
    'Deletes the record of someone who was added by mistake and has no punches, leave or payslips. Of someone who was rehired, only the rehire goes. Not for leavers.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...removeEmployeeExamples,
  input: z.object(whom),
  output: ownerSchema.extend({ email: z.string(), firstDay: z.string(), rehire: z.boolean() }),
  present: ({ name, staffNumber, email, firstDay, rehire }, { preview }) => ({
    text: (rehire ? mistakeMessages.rehireRemoved : mistakeMessages.removed)({ name, preview }),
    card: {
      title: rehire ? mistakeMessages.removeRehire() : mistakeMessages.remove(),
      blocks: [
        facts([
          [messages.name(), name],
          [messages.email(), email],
          [messages.staffNumber(), staffNumber],
          [messages.firstDay(), format.date(firstDay)],
        ]),
      ],
    },
  }),
  inject: { announcer: Announcer, directory: Directory, outbox: Outbox },
  async run(input, context, { announcer, directory, outbox }) {
    const { db, caller, now } = context;
    const employee = await findLocked(context, NAME, input);
    const { id, employments } = employee;
    if (id === caller.employeeId) throw refuse.ownRecord();
    const { firstDay } = required(employments.at(-1));
    const rehire = employments.length > 1;
    await requireNoRecords(db, employee, rehire ? firstDay : undefined);
    if (rehire) {
      await db.employment.deleteMany({ where: { employeeId: id, firstDay: toDateColumn(firstDay) } });
      // Timed work then hands on any reports that they got meanwhile.
      await db.employment.updateMany({
        where: { employeeId: id, firstDay: toDateColumn(required(employments.at(-2)).firstDay) },
        data: { closed: false },
      });
      await db.employee.update({ where: { id }, data: { version: { increment: 1 } } });
      await announcer.announce(db, [id], now);
    } else await removeRecord(context, employee, announcer, directory, outbox);
    return { ...employee, firstDay: firstDay.toString(), rehire };
  },
});

import { defineTool, field, requireVersion } from '@atrium/mcp-kit';
import { z } from 'zod';
import { lockLeaveTypes } from '../leave-types.js';
import { messages as leaveMessages } from '../messages.js';
import {
  ALLOWANCE_COLUMNS,
  allowanceSchema,
  noteChange,
  officeName,
  requireAllowance,
  requireOpenYear,
} from './allowances.js';
import { removeLeaveAllowanceExamples } from './leave-allowances.examples.js';
import { messages } from './messages.js';
import { factsOf } from './policy-facts.js';

export const removeLeaveAllowance = defineTool({
  name: 'hr_remove_leave_allowance',
  title: messages.removeAllowance(),
  description: 'Removes an allowance that begins this year or later. The one before it holds again.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeLeaveAllowanceExamples,
  input: z.object({
    id: field.record(leaveMessages.entitled(), 'Its id', { listedBy: 'hr_list_leave_allowances' }),
    version: field.version(),
  }),
  output: allowanceSchema,
  present: (allowance, { preview }) => ({
    text: messages.removed({
      preview,
      type: allowance.typeName,
      office: officeName(allowance),
    }),
    card: { title: messages.removeAllowance(), blocks: [factsOf(ALLOWANCE_COLUMNS, allowance)] },
  }),
  async run({ id, version }, context) {
    const { db } = context;
    await lockLeaveTypes(db);
    const allowance = await requireAllowance(context, id);
    requireVersion(version, allowance.version);
    requireOpenYear(allowance.fromYear, context);
    await db.leaveAllowance.delete({ where: { id } });
    await noteChange(db, allowance.type);
    return allowance;
  },
});

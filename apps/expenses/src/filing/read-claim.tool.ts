import { defineTool, Workflow } from '@atrium/mcp-kit';
import { z } from 'zod';
import { findVisibleClaim } from '../claims/claim-store.js';
import { claimSchema, toResult } from '../claims/claim.js';
import { claimFields } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';

const values = claimSchema.pick({
  amount: true,
  currency: true,
  date: true,
  category: true,
  description: true,
  merchant: true,
  project: true,
});

export const readClaim = defineTool({
  name: TOOLS.read,
  title: claimMessages.claim(),
  description: 'Gives the values that the form of expenses_change_claim opens with.',
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  input: z.object({ id: claimFields.id }),
  output: z.object({ arguments: values }),
  inject: { workflow: Workflow },
  run: async ({ id }, context, { workflow }) => ({
    arguments: toResult((await findVisibleClaim(context, workflow, id)).claim),
  }),
  present: () => ({ text: claimMessages.claim(), card: { title: claimMessages.claim(), blocks: [] } }),
});

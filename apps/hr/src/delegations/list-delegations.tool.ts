import { button, defineList, pageOf } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ownRecord } from '../people/find-employee.js';
import { listDelegationsExamples } from './delegations.examples.js';
import { currentDelegations, delegationColumns, delegationSchema, endButton } from './delegations.js';
import { messages } from './messages.js';

export const listDelegations = defineList({
  name: 'hr_list_delegations',
  title: messages.delegations(),
  description: "Who stands in for the user's approvals, now and later.",
  permission: ['manager'],
  atriumOnly: true,
  page: { group: 'team', order: 60 },
  ...listDelegationsExamples,
  output: { delegations: z.array(delegationSchema) },
  rows: 'delegations',
  columns: delegationColumns,
  rowButtons: (delegation) => [endButton(delegation)],
  buttons: () => [button(messages.delegate(), 'hr_delegate_approvals')],
  load: async (query, context) => ({
    delegations: pageOf(await currentDelegations(context, await ownRecord(context)), query),
  }),
});

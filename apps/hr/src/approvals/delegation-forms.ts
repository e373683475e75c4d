import {
  type BlockDraft,
  defineTool,
  field,
  type FollowUpDraft,
  pagingInput,
  pagingOutput,
  showMore,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { button, facts, listCard, table } from '../organisation/cards.js';
import { messages as common } from '../organisation/messages.js';
import { messages } from './messages.js';
import {
  delegateApprovalsExamples,
  endDelegationExamples,
  listDelegationsExamples,
} from './delegation-forms.examples.js';

const delegationSchema = z.object({ id: z.string(), delegate: z.string(), from: z.string(), to: z.string() });
export type Delegation = z.infer<typeof delegationSchema>;

function tableOf(
  delegations: Delegation[],
  buttons?: (delegation: Delegation) => FollowUpDraft[],
): BlockDraft {
  return table(
    delegations,
    [
      { label: messages.standIn(), cell: ({ delegate }) => delegate },
      { label: messages.dates(), cell: ({ from, to }) => format.dates(from, to) },
    ],
    buttons,
  );
}

const endButton = ({ id }: Delegation): FollowUpDraft[] => [
  button(messages.end(), 'hr_end_delegation', { id }),
];

export const delegateForm = defineTool({
  name: 'hr_delegate_approvals',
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
      text: messages.delegated({ name, dates, preview: String(preview) }),
      card: { title: messages.delegate(), blocks: [block], followUps: endButton(delegation) },
    };
  },
});

export const endForm = defineTool({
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
      preview: String(preview),
    }),
    card: { title: messages.end(), blocks: [tableOf(ended)] },
  }),
});

export const listForm = defineTool({
  name: 'hr_list_delegations',
  title: messages.delegations(),
  description: "Who stands in for the user's approvals, now and later.",
  permission: ['manager'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'team', order: 60 },
  ...listDelegationsExamples,
  input: z.object(pagingInput),
  output: z.object({ delegations: z.array(delegationSchema), ...pagingOutput }),
  present: ({ delegations, nextCursor }, { input }) =>
    listCard(messages.delegations(), delegations.length, tableOf(delegations, endButton), [
      button(messages.delegate(), delegateForm.name),
      ...showMore('hr_list_delegations', input, nextCursor),
    ]),
});

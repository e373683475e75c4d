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
  delegateApprovalsPhrases,
  endDelegationPhrases,
  listDelegationsPhrases,
} from './delegation-forms.phrases.js';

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
  examples: {
    en: [
      'Delegate my approvals to Colin next week',
      'Let Nora approve requests while I am away from Monday to Friday',
      'Make Emma my stand-in for approvals tomorrow',
      'Hand over my approvals to a colleague',
      'Set up a deputy approver',
      'Colin covers my sign-offs until Friday',
      'I need someone to approve things during my holiday',
      'Forward my approval duties to Hanna',
    ],
    zh: [
      '下周把我的审批委托给小沪',
      '我休假期间让小沪代批',
      '设置审批代理人',
      '明天的审批转交给同事',
      '周一到周五由他代我审批',
      '授权别人替我审批',
      '我出差了，找人代理审批',
      '委托审批权限',
    ],
    pl: [
      'Przekaż moje akceptacje Colinowi na przyszły tydzień',
      'Niech Nora zatwierdza wnioski pod moją nieobecność',
      'Ustaw zastępstwo w akceptacjach na jutro',
      'Deleguj zatwierdzanie wniosków',
      'Wyznacz mojego zastępcę',
      'Od poniedziałku do piątku zastępuje mnie Emma',
      'Ktoś musi akceptować wnioski podczas mojego urlopu',
      'Upoważnij Hannę do zatwierdzania za mnie',
    ],
  },
  phrases: delegateApprovalsPhrases,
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
  examples: {
    en: [
      'Cancel my approval delegation',
      "I'm back, stop delegating my approvals",
      'Remove Colin as my stand-in',
      'End the delegation',
      'Take my approvals back',
      'Revoke my deputy approver',
      'Nora should no longer approve for me',
      'Turn off approval cover',
    ],
    zh: [
      '取消我的审批委托',
      '我回来了，不用代批了',
      '撤销小沪的代理审批',
      '结束委托',
      '收回审批权限',
      '删除审批代理人',
      '不再让他替我审批',
      '停止代理审批',
    ],
    pl: [
      'Odwołaj moje zastępstwo',
      'Już jestem, zakończ delegowanie akceptacji',
      'Usuń Colina z zastępstwa',
      'Zakończ zastępstwo',
      'Przejmuję z powrotem akceptacje',
      'Cofnij upoważnienie do zatwierdzania',
      'Nora nie ma już zatwierdzać za mnie',
      'Wyłącz zastępstwo w akceptacjach',
    ],
  },
  phrases: endDelegationPhrases,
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
  examples: {
    en: ['Who is my stand-in?', 'List my delegations'],
    zh: ['我的审批代理人是谁', '我的委托列表'],
    pl: ['Kto mnie zastępuje?', 'Lista moich zastępstw'],
  },
  page: { group: 'team', order: 60 },
  phrases: listDelegationsPhrases,
  input: z.object(pagingInput),
  output: z.object({ delegations: z.array(delegationSchema), ...pagingOutput }),
  present: ({ delegations, nextCursor }, { input }) =>
    listCard(messages.delegations(), delegations.length, tableOf(delegations, endButton), [
      button(messages.delegate(), delegateForm.name),
      ...showMore('hr_list_delegations', input, nextCursor),
    ]),
});

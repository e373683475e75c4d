import { approvalPageSchema, type Decision, DECISIONS } from '@atrium/contracts';
import { z } from 'zod';
import { messages } from '../messages.js';
import { field } from './fields.js';
import { pagingInput } from './paging.js';
import type { Permission } from './permission.js';
import { defineTool, type ToolDefinition } from './tool.js';
import type { FollowUpDraft } from './wording.js';
import { refuse } from '../refusals.js';

const approvalsInput = z.object(pagingInput);

/** The tool through which a server takes part in the host's approvals inbox and its reminders. */
export function defineApprovalsTool(
  name: string,
  permission: Permission,
): ToolDefinition<typeof approvalsInput, typeof approvalPageSchema> {
  return defineTool({
    name,
    permission,
    title: messages.waitingRequests(),
    description:
      "The requests on this server that wait for the caller's decision, the longest waiting first.",
    effect: 'read',
    consoleOnly: true,
    listsApprovals: true,
    input: approvalsInput,
    output: approvalPageSchema,
    present: ({ approvals }) => {
      const rows = approvals.map((approval) => ({
        cells: [`${approval.requester} · ${approval.title} · ${approval.summary}`],
        followUps: decisionButtons(approval.decideWith, approval),
      }));
      const title = messages.waitingRequests();
      return {
        text: title,
        card: { title, blocks: [{ type: 'table', columns: [{ label: messages.request() }], rows }] },
      };
    },
  });
}

const WORDS: Record<Decision, string[]> = {
  approve: ['accept', 'grant', 'sign off', '同意', '通过', '批了', 'zatwierdzić', 'zaakceptuj', 'akceptuję'],
  reject: [
    'decline',
    'deny',
    'refuse',
    'turn down',
    '驳回',
    '不同意',
    '不批',
    'odrzucić',
    'odmów',
    'odrzucam',
  ],
};

/** Spread into a deciding tool's input. */
export const decisionInput = {
  id: field.record(messages.request(), 'Its id, from approvals_list', { listedBy: 'approvals_list' }),
  decision: field.custom('choice', z.enum(DECISIONS))(messages.decision(), 'What the caller decides', {
    choices: DECISIONS.map((value) => ({ value, label: messages[value](), words: WORDS[value] })),
  }),
  revision: field.record(messages.revision(), 'Its revision as it was listed').optional(),
  note: field.text(messages.comment(), 'For the person who asked').optional(),
};

export function decisionButtons(
  tool: string,
  { id, revision }: { id: string; revision: string },
  returnWith?: string,
): FollowUpDraft[] {
  const deciding = (decision: Decision): FollowUpDraft => ({
    label: messages[decision](),
    tool,
    arguments: { id, revision, decision },
  });
  return [
    deciding('approve'),
    ...(returnWith ? [{ label: messages.return(), tool: returnWith, arguments: { id, revision } }] : []),
    { ...deciding('reject'), opensForm: true },
  ];
}

/** Call it with the request locked, so that nothing is decided unseen. */
export function requireRevision(shown: string | undefined, current: string): void {
  if (shown === undefined || shown === current) return;
  throw refuse.requestChanged();
}

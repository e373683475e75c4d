import { type BlockDraft, decisionButtons } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { Waiting } from './approval-inbox.js';
import { messages } from './messages.js';

/** A server that gives no outline has its summary in the place of one. */
export function inboxTable(approvals: Waiting[]): BlockDraft {
  return {
    type: 'table',
    layout: 'decisions',
    columns: [
      { label: messages.from() },
      { label: messages.request() },
      { label: messages.when() },
      { label: messages.size(), numeric: true },
    ],
    rows: approvals.map((approval) => {
      const { ref, requester, requesterId, title, summary, outline, waitingSince } = approval;
      const since = { label: messages.since(), value: format.date(waitingSince) };
      return {
        key: ref,
        cells: [
          requester,
          `${title} · ${outline?.what ?? summary}`,
          outline?.when ?? '',
          outline?.size ?? '',
        ],
        marks: [{ person: requesterId }, { facts: outline?.facts }, { facts: [since] }, null],
        followUps: decisionButtons(approval.decideWith, approval, approval.returnWith),
      };
    }),
  };
}

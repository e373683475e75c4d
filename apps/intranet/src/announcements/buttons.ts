import type { FollowUpDraft } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const RELEASE = 'intranet_release_announcement';
export const RETRACT = 'intranet_retract_announcement';

/** What its author or HR can do with an announcement. */
export function senderButtons(id: string, status: string): FollowUpDraft[] {
  const cancel = { label: messages.cancel(), tool: 'intranet_cancel_announcement', arguments: { id } };
  if (status === 'scheduled') return [cancel];
  if (status === 'held') return [{ label: messages.release(), tool: RELEASE, arguments: { id } }, cancel];
  return status === 'sent' ? [{ label: messages.retract(), tool: RETRACT, arguments: { id } }] : [];
}

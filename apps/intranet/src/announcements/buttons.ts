import { button, type FollowUpDraft } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const RELEASE = 'intranet_release_announcement';
export const READERS = 'intranet_list_announcement_readers';
export const REMIND = 'intranet_remind_announcement_readers';
export const RETRACT = 'intranet_retract_announcement';

/** What its author or HR can do with an announcement. */
export function senderButtons(id: string, status: string): FollowUpDraft[] {
  const cancel = button(messages.cancel(), 'intranet_cancel_announcement', { id });
  if (status === 'scheduled') return [cancel];
  if (status === 'held') return [button(messages.release(), RELEASE, { id }), cancel];
  if (status !== 'sent') return [];
  return [button(messages.whoHasRead(), READERS, { id }), button(messages.retract(), RETRACT, { id })];
}

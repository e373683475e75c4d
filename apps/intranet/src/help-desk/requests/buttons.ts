import { button, field, type FollowUpDraft } from '@atrium/mcp-kit';
import type { z } from 'zod';
import { messages } from './messages.js';

export const TOOLS = {
  open: 'intranet_open_request',
  list: 'intranet_list_requests',
  find: 'intranet_find_requests',
  get: 'intranet_get_request',
  reply: 'intranet_reply_to_request',
  close: 'intranet_close_request',
  reopen: 'intranet_reopen_request',
  rate: 'intranet_rate_request',
  inbox: 'intranet_list_inbox',
  answer: 'intranet_answer_request',
  note: 'intranet_note_request',
  assign: 'intranet_assign_request',
  move: 'intranet_move_request',
  publish: 'intranet_publish_answer',
} as const;

const idIn = (listedBy: string): z.ZodString =>
  field.record(messages.request(), 'Its id', { listedBy, byWords: true });
export const ownRequestId = idIn(TOOLS.list);
export const inboxRequestId = idIn(TOOLS.inbox);
/** For either side. */
export const requestId = idIn(TOOLS.find);

interface Shown {
  id: string;
  status: string;
}

const close = ({ id }: Shown): FollowUpDraft => button(messages.close(), TOOLS.close, { id });
const reopen = ({ id }: Shown): FollowUpDraft => button(messages.reopen(), TOOLS.reopen, { id });

export const buttons = {
  view: ({ id }: Pick<Shown, 'id'>) => button(messages.view(), TOOLS.get, { id }),
  reply: ({ id }: Shown) => button(messages.reply(), TOOLS.reply, { id }),
  answer: ({ id, status }: Shown) => button(messages.answer(), TOOLS.answer, { id, status }),
  note: ({ id }: Shown) => button(messages.addNote(), TOOLS.note, { id }),
  assign: ({ id }: Shown) => button(messages.assign(), TOOLS.assign, { id }),
  move: ({ id }: Shown) => button(messages.move(), TOOLS.move, { id }),
  rate: ({ id }: Shown) => button(messages.rate(), TOOLS.rate, { id }),
  close,
  reopen,
  closeOrReopen: (request: Shown) => (request.status === 'closed' ? reopen : close)(request),
} satisfies Record<string, (request: Shown) => FollowUpDraft>;

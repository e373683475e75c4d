import { button, field, type FollowUpDraft } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const TOOLS = {
  open: 'intranet_open_request',
  list: 'intranet_list_requests',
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

export const ownRequestId = field.record(messages.request(), 'Its id', { listedBy: TOOLS.list });
export const inboxRequestId = field.record(messages.request(), 'Its id', { listedBy: TOOLS.inbox });

interface Shown {
  id: string;
  status: string;
}

export const buttons = {
  view: ({ id }: Pick<Shown, 'id'>) => button(messages.view(), TOOLS.get, { id }),
  reply: ({ id }: Shown) => button(messages.reply(), TOOLS.reply, { id }),
  answer: ({ id, status }: Shown) => button(messages.answer(), TOOLS.answer, { id, status }),
  note: ({ id }: Shown) => button(messages.addNote(), TOOLS.note, { id }),
  assign: ({ id }: Shown) => button(messages.assign(), TOOLS.assign, { id }),
  move: ({ id }: Shown) => button(messages.move(), TOOLS.move, { id }),
  rate: ({ id }: Shown) => button(messages.rate(), TOOLS.rate, { id }),
  closeOrReopen: ({ id, status }: Shown) =>
    status === 'closed'
      ? button(messages.reopen(), TOOLS.reopen, { id })
      : button(messages.close(), TOOLS.close, { id }),
} satisfies Record<string, (request: Shown) => FollowUpDraft>;

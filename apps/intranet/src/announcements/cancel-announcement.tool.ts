import { defineTool, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { changeStatus, sentInput } from './announcements.js';
import { messages } from './messages.js';
import { cancelAnnouncementExamples } from './sent.examples.js';

export const cancelAnnouncement = defineTool({
  name: 'intranet_cancel_announcement',
  title: messages.cancel(),
  description: 'Cancels an announcement that is scheduled or held, and not yet sent.',
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...cancelAnnouncementExamples,
  input: sentInput,
  output: z.object({ title: z.string(), body: z.string() }),
  run: ({ id }, context) => changeStatus(context, id, { status: 'cancelled' }),
  present: ({ title, body }, { preview }) => ({
    text: (preview ? messages.proposeCancelling : messages.didCancel)({ title }),
    card: { title: messages.cancel(), subtitle: title, blocks: [note(body)] },
  }),
});

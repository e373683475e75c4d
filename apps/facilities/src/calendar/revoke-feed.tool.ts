import { defineTool, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const revokeFeed = defineTool({
  name: 'facilities_revoke_calendar_feed',
  title: messages.revoke(),
  description: "Makes the address of the caller's calendar feed stop working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ status: z.string() }),
  async run(_input, { db, employeeId }) {
    const { count } = await db.calendarFeed.deleteMany({ where: { employeeId } });
    if (count > 0) return { status: 'revoked' };
    throw refuse.noFeed();
  },
  present(_result, { preview }) {
    const text = preview ? messages.proposeRevoking() : messages.revoked();
    return { text, card: { title: messages.feed(), blocks: [note(text)] } };
  },
});

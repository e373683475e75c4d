import { randomBytes } from 'node:crypto';
import { button, defineTool, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages } from './messages.js';

const SECRET_BYTES = 32;

export const createFeed = defineTool({
  name: 'facilities_create_calendar_feed',
  title: messages.create(),
  description: "Gives the caller's calendar feed a new secret address. An earlier one stops working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ replaced: z.boolean() }),
  async run(_input, { db, employeeId }) {
    const secret = randomBytes(SECRET_BYTES).toString('base64url');
    const replaced = (await db.calendarFeed.count({ where: { employeeId } })) > 0;
    await db.calendarFeed.upsert({
      where: { employeeId },
      create: { employeeId, secret },
      update: { secret },
    });
    return { replaced };
  },
  present({ replaced }, { preview }) {
    const proposal = replaced ? messages.proposeReplacing() : messages.proposeCreating();
    const text = preview ? proposal : messages.created();
    const followUps = [button(messages.showAddress(), 'facilities_get_calendar_feed')];
    return { text, card: { title: messages.feed(), blocks: [note(text)], followUps } };
  },
});

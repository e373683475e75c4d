import { defineTool, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { changeStatus, sentInput } from './announcements.js';
import { audienceName, audienceSchema, membersOf } from './audience.js';
import { RELEASE } from './buttons.js';
import { releaseExamples } from './corrections.examples.js';
import { Delivery } from './delivery.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const releaseAnnouncement = defineTool({
  name: RELEASE,
  title: messages.release(),
  description: 'Sends an announcement that was held because it was long overdue or its author had left.',
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...releaseExamples,
  input: sentInput,
  output: z.object({ title: z.string(), body: z.string(), recipients: z.number() }),
  inject: { delivery: Delivery },
  async run({ id }, context, { delivery }) {
    const { db } = context;
    const sendAt = toTimeColumn(context.now);
    const found = await changeStatus(context, id, { status: 'sent', sendAt });
    const audience = audienceSchema.parse(found.audience);
    const employeeIds = await membersOf(db, audience, sendAt);
    if (employeeIds.length === 0) throw refuse.emptyAudience({ audience: audienceName(audience) });
    await delivery.deliver(db, found, employeeIds);
    return { ...found, recipients: employeeIds.length };
  },
  present: ({ title, body, recipients: count }, { preview }) => ({
    text: (preview ? messages.propose : messages.onItsWay)({ title, count }),
    card: { title: messages.announcement(), subtitle: title, blocks: [note(body)] },
  }),
});

import { defineTool, note, Notifier } from '@atrium/mcp-kit';
import { isoTimeOf, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { findSent, moment, nextReminderAt, sentInput } from './announcements.js';
import { REMIND } from './buttons.js';
import { acknowledgeButton, wholeText } from './delivery.js';
import { messages } from './messages.js';
import { remindReadersExamples } from './readers.examples.js';
import { toRemind } from './readers.js';
import { refuse } from './refusals.js';

export const remindReaders = defineTool({
  name: REMIND,
  title: messages.remind(),
  description: 'Reminds those who have not acknowledged an announcement, at most once in 24 hours.',
  permission: ['manager', 'hr'],
  effect: 'add',
  atriumOnly: true,
  ...remindReadersExamples,
  input: sentInput,
  output: z.object({ id: z.string(), title: z.string(), body: z.string(), reminded: z.number() }),
  // The count only falls, and in a large company it does so between any preview and its yes.
  terms: ({ id }) => ({ id }),
  inject: { notifier: Notifier },
  async run(input, context, { notifier }) {
    const { db, caller, now } = context;
    const { id } = await findSent(context, input.id);
    await db.$executeRaw`SELECT FROM announcements WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    const found = await findSent(context, id);
    const { title } = found;
    if (found.status !== 'sent') throw refuse.notSent({ title });
    if (!found.acknowledge) throw refuse.notAsked({ title });
    const next = nextReminderAt(found, now);
    if (next) throw refuse.remindedRecently({ title, at: moment(isoTimeOf(next, caller.timeZone)) });
    const employeeIds = await toRemind(context, id);
    if (employeeIds.length === 0) throw refuse.nobodyToRemind({ title });

    await db.announcement.update({ where: { id }, data: { remindedAt: toTimeColumn(now) } });
    await notifier.broadcast(db, employeeIds, {
      kind: 'announcement',
      text: messages.reminder({ text: wholeText(found) }),
      followUps: [acknowledgeButton(id)],
    });
    return { ...found, reminded: employeeIds.length };
  },
  present: ({ title, body, reminded: count }, { preview }) => ({
    text: (preview ? messages.proposeReminding : messages.didRemind)({ title, count }),
    card: {
      title: messages.remind(),
      subtitle: title,
      blocks: [note(body), note(messages.whoIsReminded({ count }), 'info')],
    },
  }),
});

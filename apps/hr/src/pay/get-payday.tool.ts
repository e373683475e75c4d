import { defineTool, facts } from '@atrium/mcp-kit';
import { format, sentences } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { ownRecord } from '../people/find-employee.js';
import { getPaydayExamples } from './get-payday.examples.js';
import { messages } from './messages.js';
import { paydaysOf } from './paydays.js';

export const getPayday = defineTool({
  name: 'hr_get_payday',
  title: messages.paydayTitle(),
  description: "The dates of the user's last and next payday. It gives no amounts.",
  permission: 'signed-in',
  effect: 'read',
  ...getPaydayExamples,
  input: z.object({}),
  output: z.object({ today: z.string(), last: z.string().nullable(), next: z.string().nullable() }),
  present({ today, last, next }) {
    const text = sentences(
      last === today && messages.paydayToday(),
      next
        ? messages.nextIs({ date: format.date(next), days: Temporal.PlainDate.from(today).until(next).days })
        : messages.nextUnknown(),
      last !== null && last !== today && messages.lastWas({ date: format.date(last) }),
    );
    const details = facts([
      [messages.nextPayday(), next ? format.date(next) : '–'],
      [messages.lastPayday(), last ? format.date(last) : '–'],
    ]);
    return { text, card: { title: messages.paydayTitle(), blocks: [details] } };
  },
  async run(_input, context) {
    const { today, last, next } = await paydaysOf(context, await ownRecord(context));
    return { today: today.toString(), last: last?.toString() ?? null, next: next?.toString() ?? null };
  },
});

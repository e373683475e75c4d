import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format, joinSentences } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { ownRecord } from '../people/find-employee.js';
import { messages } from './messages.js';
import { paydaysOf } from './paydays.js';
import { getPaydayExamples } from './get-payday.examples.js';

const definition = defineTool({
  name: 'hr_get_payday',
  title: messages.paydayTitle(),
  description: "The dates of the user's last and next payday. It gives no amounts.",
  permission: 'signed-in',
  effect: 'read',
  ...getPaydayExamples,
  input: z.object({}),
  output: z.object({ today: z.string(), last: z.string().nullable(), next: z.string().nullable() }),
  present({ today, last, next }) {
    const sentences = [
      last === today && messages.paydayToday(),
      next
        ? messages.nextIs({ date: format.date(next), days: Temporal.PlainDate.from(today).until(next).days })
        : messages.nextUnknown(),
      last !== null && last !== today && messages.lastWas({ date: format.date(last) }),
    ];
    const items = [
      { label: messages.nextPayday(), value: next ? format.date(next) : '–' },
      { label: messages.lastPayday(), value: last ? format.date(last) : '–' },
    ];
    return {
      text: (locale) =>
        joinSentences(
          sentences.map((sentence) => (sentence ? sentence(locale) : '')),
          locale,
        ),
      card: { title: messages.paydayTitle(), blocks: [{ type: 'facts', items }] },
    };
  },
});

@Injectable()
export class GetPaydayTool {
  @Tool(definition)
  async run(_input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { today, last, next } = await paydaysOf(context, await ownRecord(context));
    return { today: today.toString(), last: last?.toString() ?? null, next: next?.toString() ?? null };
  }
}

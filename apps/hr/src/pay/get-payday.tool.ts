import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format, joinSentences } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { ownRecord } from '../people/find-employee.js';
import { messages } from './messages.js';
import { paydaysOf } from './paydays.js';
import { getPaydayPhrases } from './get-payday.phrases.js';

const definition = defineTool({
  name: 'hr_get_payday',
  title: messages.paydayTitle(),
  description: "The dates of the user's last and next payday. It gives no amounts.",
  permission: 'signed-in',
  effect: 'read',
  examples: {
    en: [
      'When is the next payday?',
      'When do I get paid?',
      'What day does my salary arrive?',
      'When was I last paid?',
      'How many days until my next paycheck?',
      'On which date are wages paid this month?',
      'Is it payday today?',
      'When did my last pay come in?',
      'How soon will I be paid again?',
      'When is my money coming?',
      'What is the date of my next check?',
      'How often am I paid?',
      'How long until my payment arrives?',
      'When will I receive my pay?',
      'What is the pay schedule?',
      'Do I get paid this week?',
      'When was my latest payment made?',
      'How many times am I paid in a month?',
      'How long do I wait for my next pay?',
    ],
    zh: [
      '下次什么时候发工资？',
      '几号发薪',
      '这个月工资哪天到账',
      '上次是哪天发的工资',
      '离发工资还有几天',
      '今天发工资吗',
      '发薪日是哪天',
      '工资什么时候发',
    ],
    pl: [
      'Kiedy następna wypłata?',
      'Kiedy dostanę pensję?',
      'Którego dnia jest wypłata?',
      'Kiedy była ostatnia wypłata?',
      'Ile dni zostało do wypłaty?',
      'Czy dziś jest dzień wypłaty?',
      'Kiedy przyjdzie przelew z wynagrodzeniem?',
      'Jaki jest termin wypłaty w tym miesiącu?',
    ],
  },
  phrases: getPaydayPhrases,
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

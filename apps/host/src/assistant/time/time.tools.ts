import { resolveTime } from '@atrium/language';
import { type CallContext, defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isTimeZone, type Temporal, timeWithOffset } from '@atrium/time';
import { z } from 'zod';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const timeZone = field.text(messages.timeZone(), "An IANA zone; by default the person's").optional();

export const timeNow = defineTool({
  name: 'time_now',
  title: messages.nowTitle(),
  description: 'The current date and time.',
  permission: 'signed-in',
  effect: 'read',
  input: z.object({ timeZone }),
  output: z.object({ now: z.string(), timeZone: z.string() }),
  run(input, context) {
    const now = nowIn(input, context);
    return { now: timeWithOffset(now), timeZone: now.timeZoneId };
  },
  present: ({ now, timeZone }) => ({
    text: messages.itIs({ date: format.date(now), time: format.time(now), zone: timeZone }),
    card: { title: messages.nowTitle(), blocks: [] },
  }),
});

export const timeResolve = defineTool({
  name: 'time_resolve',
  title: messages.resolveTitle(),
  description:
    'Turns words such as "next Friday at 3" or "last month" into a start and an end (end excluded).',
  permission: 'signed-in',
  effect: 'read',
  input: z.object({
    text: field.longText(messages.words(), "The person's own words, in English, Chinese or Polish"),
    direction: field
      .custom('choice', z.enum(['future', 'past']))(messages.direction(), 'Where a bare "Friday" lies', {
        choices: [
          { value: 'future', label: messages.future() },
          { value: 'past', label: messages.past() },
        ],
      })
      .optional(),
    now: field.dateTime(messages.countFrom(), 'The moment to count from; by default now').optional(),
    timeZone,
  }),
  output: z.object({ start: z.string(), end: z.string() }),
  run(input, context) {
    const resolved = resolveTime(input.text, nowIn(input, context), input.direction);
    if (!resolved) throw refuse.unclearTime();
    return { start: timeWithOffset(resolved.start), end: timeWithOffset(resolved.end) };
  },
  present: ({ start, end }) => ({
    text: messages.resolved({ span: format.times(start, end) }),
    card: { title: messages.resolveTitle(), blocks: [] },
  }),
});

function nowIn(
  { now, timeZone }: { now?: string; timeZone?: string },
  context: CallContext,
): Temporal.ZonedDateTime {
  const zone = timeZone ?? context.caller.timeZone;
  if (!isTimeZone(zone)) {
    throw refuse.unknownTimeZone({ zone });
  }
  return now ? context.time(now, zone) : context.now.withTimeZone(zone);
}

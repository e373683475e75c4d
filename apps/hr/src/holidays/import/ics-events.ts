import { Refusal } from '@atrium/mcp-kit';
import { askReader, fromTexts } from '@atrium/readers';
import { Invalid } from '@atrium/tabular';
import type { CalendarAnswer, CalendarJob } from './ics-reader.js';
import type { CalendarEvent } from './ics.js';
import { messages } from './messages.js';

/** In a reader's process, since following a rule of repetition can take any time. */
export async function eventsIn(job: CalendarJob, owner: string): Promise<CalendarEvent[]> {
  const answer = await askReader<CalendarAnswer>(new URL('ics-reader.js', import.meta.url), job, { owner });
  if (!Array.isArray(answer))
    throw new Refusal({
      code: 'unreadable_file',
      reason: fromTexts(answer),
      nextStep: messages.exportAgain(),
    });
  return answer.map(({ periods, ...event }) => ({
    ...event,
    periods: Array.isArray(periods) ? periods : new Invalid(fromTexts(periods)),
  }));
}

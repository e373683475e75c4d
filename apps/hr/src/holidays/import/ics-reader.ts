// The process that reads one calendar: see `eventsIn`.
import type { Localized } from '@atrium/contracts';
import { serveReader, toTexts } from '@atrium/readers/child';
import { Invalid } from '@atrium/tabular';
import { BadCalendar, type CalendarEvent, readCalendar } from './ics.js';

export interface CalendarJob {
  text: string;
  year: number;
}

type SentEvent = Omit<CalendarEvent, 'periods'> & {
  periods: Exclude<CalendarEvent['periods'], Invalid> | Localized;
};

export type CalendarAnswer = SentEvent[] | Localized;

await serveReader(async function* ({ text, year }: CalendarJob): AsyncGenerator<CalendarAnswer> {
  try {
    yield (await readCalendar(text, year)).map(({ periods, ...event }) => ({
      ...event,
      periods: periods instanceof Invalid ? toTexts(periods.reason) : periods,
    }));
  } catch (error) {
    if (!(error instanceof BadCalendar)) throw error;
    yield toTexts(error.reason);
  }
});

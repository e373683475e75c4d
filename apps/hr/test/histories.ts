import { Temporal } from '@atrium/time';
import type { History, Office, Placement, Shift } from '../src/calendar/history.js';

export const day = (iso: string) => Temporal.PlainDate.from(iso);

export const NINE_TO_FIVE: Shift[] = [1, 2, 3, 4, 5].map((weekday) => ({
  weekday,
  startMinute: 540,
  endMinute: 1020,
}));

export function placement(validFrom: string, office: Partial<Office> = {}, shifts = NINE_TO_FIVE): Placement {
  return {
    validFrom: day(validFrom),
    office: {
      id: 'warsaw',
      code: 'warsaw',
      name: 'Warsaw',
      timeZone: 'Europe/Warsaw',
      currency: 'PLN',
      holidayRegion: 'PL',
      recordsFrom: day('2025-01-01'),
      leaveFromYear: 2025,
      ...office,
    },
    schedule: { graceMinutes: 5, shifts },
    managerId: null,
    department: 'Product',
  };
}

/** Someone employed since 2020, in Warsaw from nine to five unless told otherwise. */
export function history(...placements: Placement[]): History {
  return {
    employments: [{ firstDay: day('2020-01-01'), lastDay: null }],
    placements: placements.length > 0 ? placements : [placement('2020-01-01')],
  };
}

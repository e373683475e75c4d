import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';

export function localTime(instant: string, zone: string): string {
  return Temporal.Instant.from(instant)
    .toZonedDateTimeISO(zone)
    .toString({ smallestUnit: 'second', timeZoneName: 'never' });
}

export function formatTime(local: string): Message {
  return (locale) => `${format.date(local)(locale)}, ${format.time(local)}`;
}

export function startOfDay(day: Temporal.PlainDate, zone: string): string {
  return day.toZonedDateTime(zone).toInstant().toString();
}

import type { Temporal } from '@atrium/time';
import { strict } from 'chrono-node/en';

const ZONE =
  /^(?: ?(?:UTC|GMT|utc|gmt)(?:[+-]\d{1,2}(?::?\d\d)?)?| ?[A-Z]{2,4}| [ecmp][sd]t| ces?t|Z)(?![\p{L}\d])|^\+\d\d:?\d\d/u;
const LONGEST_ZONE = 12;

/** Chrono knows the abbreviations, and which of them follow summer time. */
function offsetMinutes(zone: string, day: string): number | undefined {
  const [found] = strict.parse(zone === 'Z' ? `${day} 12:00 UTC` : `${day} 12:00 ${zone.toUpperCase()}`);
  return found?.start.isCertain('timezoneOffset')
    ? (found.start.get('timezoneOffset') ?? undefined)
    : undefined;
}

/** The zone that the text names at this position, with the space before it. */
export function zoneAfter(text: string, position: number): string | undefined {
  const zone = ZONE.exec(text.slice(position, position + LONGEST_ZONE))?.[0];
  return zone !== undefined && offsetMinutes(zone.trim(), '2000-01-01') !== undefined ? zone : undefined;
}

/** The named zone's offset on that day, as a time zone id. */
export function zoneId(zone: string, day: Temporal.PlainDate): string {
  // People say EST all year for whatever the time is in New York.
  const seasonal = zone.replace(/^([ecmp])st$/i, '$1T');
  const minutes = offsetMinutes(seasonal, day.toString()) ?? 0;
  const digits = [Math.trunc(Math.abs(minutes) / 60), Math.abs(minutes) % 60].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${minutes < 0 ? '-' : '+'}${digits.join(':')}`;
}

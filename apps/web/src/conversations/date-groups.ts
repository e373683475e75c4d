import { format, type Message } from '@atrium/messages';
import { text } from './messages.js';

const DAY_MS = 86_400_000;

/** The heading under which a day is listed. Both are ISO dates. */
export function periodOf(day: string, today: string): Message {
  const age = (Date.parse(today) - Date.parse(day)) / DAY_MS;
  if (age <= 0) return text.today();
  if (age === 1) return text.yesterday();
  if (age <= 7) return text.lastDays({ days: 7 });
  return age <= 30 ? text.lastDays({ days: 30 }) : format.month(day.slice(0, 7));
}

import { compact } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { messages } from './messages.js';
import { isAlwaysOpen, type OpeningHours, WEEK } from './opening-hours.js';
import { roomSchema } from './room.js';

export const describedRoomSchema = roomSchema.extend({
  seats: z.number(),
  equipment: z.array(z.string()),
  opensAt: z.string().nullable(),
  closesAt: z.string().nullable(),
  openDays: z.array(z.number()),
  longestHours: z.number().nullable(),
  furthestDays: z.number().nullable(),
});
export type DescribedRoom = z.infer<typeof describedRoomSchema>;

export function weekday(day: number): Message {
  return messages.weekday({ day: String(day) });
}

function daysOf(days: number[]): Message {
  const [first = 1, last = 1] = [days[0], days.at(-1)];
  if (days.length === WEEK.length) return messages.everyDay();
  const isRun = days.length > 2 && last - first === days.length - 1;
  return isRun
    ? messages.range({ first: weekday(first), last: weekday(last) })
    : format.list(days.map(weekday));
}

export function hoursOf({ opensAt, closesAt, openDays }: OpeningHours): Message {
  const times = (opensAt ?? closesAt) ? ` ${opensAt ?? '00:00'}–${closesAt ?? '24:00'}` : '';
  return (locale) => daysOf(openDays)(locale) + times;
}

function eachRule(room: DescribedRoom): Message[] {
  const { longestHours: hours, furthestDays: days } = room;
  return compact([
    !isAlwaysOpen(room) && hoursOf(room),
    !!hours && messages.upToHours({ hours }),
    !!days && messages.upToDays({ days }),
  ]);
}

export function hasRules(room: DescribedRoom): boolean {
  return eachRule(room).length > 0;
}

export function rulesOf(room: DescribedRoom): Message {
  const rules = hasRules(room) ? eachRule(room) : [messages.anyTime()];
  return (locale) => rules.map((rule) => rule(locale)).join(' · ');
}

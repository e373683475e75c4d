import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { KNOWN_EQUIPMENT } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { WEEK } from '../rooms/opening-hours.js';
import { FURTHEST_DAYS, LONGEST_HOURS } from '../rooms/period.js';
import { weekday } from '../rooms/room-rules.js';
import { messages } from './messages.js';

const names = z.array(z.string().trim().min(1).max(100)).max(20);
const upTo = (most: number): z.ZodNumber => z.number().int().min(1).max(most);

/** A room as an admin describes it. What is left out has no limit. */
export const roomDetails = z.object({
  name: field.text(messages.name(), 'Unique within its office'),
  seats: field.headCount(roomMessages.seats(), 'How many people it seats'),
  equipment: field
    .custom('choice', names)(roomMessages.equipment(), 'What it has', { choices: KNOWN_EQUIPMENT })
    .optional(),
  otherEquipment: field
    .custom('text', names)(messages.otherEquipment(), 'What else it has, in any words')
    .optional(),
  aliases: field.custom('text', names)(messages.aliases(), 'Other names by which people call it').optional(),
  opensAt: field.time(messages.opensAt(), "HH:mm in the office's zone; by default midnight").optional(),
  closesAt: field.time(messages.closesAt(), "HH:mm in the office's zone; by default midnight").optional(),
  openDays: field
    .custom('choice', z.array(upTo(WEEK.length)).min(1).max(WEEK.length))(
      messages.openDays(),
      'Monday is 1; by default every day',
      {
        choices: WEEK.map((day) => ({ value: String(day), label: weekday(day) })),
      },
    )
    .optional(),
  longestHours: field
    .custom('text', upTo(LONGEST_HOURS))(messages.longestHours(), 'The longest booking')
    .optional(),
  furthestDays: field
    .custom('text', upTo(FURTHEST_DAYS))(messages.furthestDays(), 'How far ahead it can be booked')
    .optional(),
});
export type RoomDetails = z.output<typeof roomDetails>;

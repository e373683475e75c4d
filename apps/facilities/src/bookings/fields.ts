import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages } from './messages.js';

const MOST_DATES = 5000;

export function bookingField(
  description = 'From facilities_list_bookings: an id for one date, a seriesId for all upcoming',
  readBy?: string,
): z.ZodString {
  return field.record(messages.booking(), description, { listedBy: 'facilities_list_bookings', readBy });
}

export function bookingsField(description: string): z.ZodArray<z.ZodString> {
  return field.custom('record', z.array(z.string().max(200)).min(1).max(MOST_DATES))(
    messages.booking(),
    description,
  );
}

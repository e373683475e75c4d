import { field } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const bookingField = field.record(
  messages.booking(),
  'From facilities_list_bookings: an id for one date, a seriesId for all upcoming',
  { listedBy: 'facilities_list_bookings' },
);

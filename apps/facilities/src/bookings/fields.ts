import { field } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const bookingField = field.record(
  messages.booking(),
  'From facilities_list_bookings: an id for that date alone, or a seriesId for all upcoming dates',
  { listedBy: 'facilities_list_bookings' },
);

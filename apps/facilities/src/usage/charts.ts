import { button, note, type Presentation, type Text } from '@atrium/mcp-kit';
import { messages as roomMessages } from '../rooms/messages.js';
import { messages as setupMessages } from '../setup/messages.js';

/** The part of a day that the charts cover, end excluded. */
export const FIRST_HOUR = 8;
export const LAST_HOUR = 18;

export const hourLabel = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

/** Where a time lies on that day's axis. One of another day is at its edge. */
export function hourOn(date: string, time: string): number {
  if (!time.startsWith(date)) return time < date ? 0 : 24;
  return Number(time.slice(11, 13)) + Number(time.slice(14, 16)) / 60;
}

export function hoursFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first }, (_, index) => first + index);
}

/** What a chart's page shows in a company that has no rooms yet. */
export function noRoomsYet(title: Text): Presentation {
  const text = roomMessages.noRooms();
  const followUps = [button(setupMessages.addRoom(), 'facilities_add_room')];
  return { text, card: { title, blocks: [note(text)], followUps } };
}

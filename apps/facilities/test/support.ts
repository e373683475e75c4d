import type { Card, FollowUp } from '@atrium/contracts';
import { Temporal } from '@atrium/time';

export const BOOK = 'facilities_book_room';
export const FIND = 'facilities_find_rooms';
export const LIST = 'facilities_list_bookings';
export const LIST_ALL = 'facilities_list_all_bookings';
export const MOVE = 'facilities_move_booking';
export const REPEAT = 'facilities_repeat_booking';
export const STOP = 'facilities_stop_repeating';
export const CANCEL = 'facilities_cancel_booking';
export const RELEASE = 'facilities_release_bookings';
export const FEED = 'facilities_get_calendar_feed';

export const slot = (day: string, from: string, to: string) => ({
  start: `${day}T${from}`,
  end: `${day}T${to}`,
});
export const rows = (value: unknown) => value as Record<string, unknown>[];

/** Gives each test a weekday of its own. */
export function weekdaysAfter(date: string): () => string {
  let day = Temporal.PlainDate.from(date);
  return () => {
    do day = day.add({ days: 1 });
    while (day.dayOfWeek > 5);
    return day.toString();
  };
}

/** The arguments of the first button for a tool in a card's table. */
export function rowButton(card: Card | undefined, tool: string): FollowUp['arguments'] | undefined {
  return card?.blocks
    .flatMap((block) => (block.type === 'table' ? block.rows : []))
    .flatMap(({ followUps = [] }) => followUps)
    .find((followUp) => followUp.tool === tool)?.arguments;
}

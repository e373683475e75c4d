import type { Card, FollowUp } from '@atrium/contracts';
import { demoPeople } from '@atrium/demo-company';
import { type HostClient, type McpCaller, TEST_NOW, type TestCompany } from '@atrium/testing';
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
export const RESTORE = 'facilities_restore_bookings';
export const CLOSE = 'facilities_close_room';
export const REOPEN = 'facilities_reopen_room';
export const ROOMS = 'facilities_list_rooms';
export const ADD = 'facilities_add_room';
export const EDIT = 'facilities_edit_room';

export const people = demoPeople(Temporal.Instant.from(TEST_NOW));

export const slot = (day: string, from: string, to: string) => ({
  start: `${day}T${from}`,
  end: `${day}T${to}`,
});
export const rows = (value: unknown) => value as Record<string, unknown>[];

/** Gives each test a weekday of its own. By default they lie past the demo's last booking. */
export function weekdaysAfter(date = '2026-04-05'): () => string {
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

export const startsOf = (dates: unknown) => rows(dates).map(({ start }) => String(start).slice(5, 16));

export const roomsOn = async (caller: McpCaller, day: string) =>
  rows((await caller.call(LIST, { from: day, to: day })).data?.bookings).map(({ room }) => room.name);

/** People of the Warsaw office other than the featured accounts. */
export const crowdOf = (company: TestCompany, count: number) =>
  Promise.all(
    people
      .filter(({ office, featured }) => office.code === 'warsaw' && !featured)
      .slice(0, count)
      .map(({ email }) => company.mcp('facilities', email.replace(/@.*/, ''))),
  );

/** A call through the host that must succeed. */
export async function call(client: HostClient, tool: string, input: Record<string, unknown> = {}) {
  const { status, body } = await client.call(tool, input);
  if (status !== 200) throw new Error(`${tool}: ${JSON.stringify(body)}`);
  return body as { data: Record<string, unknown>; card: Card };
}

/** The one notification that matches, once all events have arrived. */
export async function notice(company: TestCompany, client: HostClient, pattern: RegExp) {
  await company.settle();
  const found = (await client.notifications()).filter(({ text }) => pattern.test(text));
  expect(found).toHaveLength(1);
  return found[0];
}

import type { Turn } from '@atrium/contracts';
import type { HostClient, TestCompany } from '@atrium/testing';

export const BOOK = 'facilities_book_room';
export const NOTHING_CHANGED = {
  en: 'Nothing was changed',
  zh: '没有做任何更改',
  pl: 'Nic nie zostało zmienione',
};

let slots = 0;

/** An hour in which no other test books, in the weeks after the test clock's start. */
export function freeSlot() {
  const slot = slots++;
  const day = 16 + 7 * Math.floor(slot / 35) + Math.floor((slot % 35) / 7);
  return `2026-03-${day}T${10 + (slot % 7)}:00`;
}

export async function countBookings(company: TestCompany, title: string) {
  return (await company.sql('facilities', 'SELECT id FROM bookings WHERE title = $1', [title])).length;
}

/** Proposes a booking of Atlas, as its form would. */
export async function proposeBooking(
  person: HostClient,
  title: string,
  start = freeSlot(),
  conversationId?: string,
) {
  const turn = await person.propose(BOOK, { start, room: 'Atlas', title }, conversationId);
  expect(turn.actions).toMatchObject([{ status: 'waiting' }]);
  return { ...turn.actions[0], conversationId: turn.conversationId, start };
}

export async function streamed(person: HostClient, message: string, conversationId?: string) {
  const events = await Array.fromAsync(person.stream('/api/chat', { message, conversationId }));
  expect(events.at(-1).event).toBe('turn');
  const turn = events.at(-1).data as Turn;
  const texts = events.filter(({ event }) => event === 'text').map(({ data }) => data.text);
  expect(texts.join('')).toBe(turn.reply);
  return { ...turn, texts, events };
}

export async function pastTurns(person: HostClient, conversationId: string) {
  return (await person.send('GET', `/api/conversations/${conversationId}`)).body.turns;
}

/** Every row of every table in an app's database, as text. */
export async function dump(company: TestCompany, app: string) {
  const tables = await company.sql<{ name: string }>(
    app,
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
     WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`,
  );
  const rows = await company.sql(
    app,
    tables.map(({ name }) => `SELECT t::text FROM ${name} t`).join(' UNION ALL '),
  );
  return JSON.stringify(rows);
}

import { nameWords } from '@atrium/directory';
import { Refusal } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import type { Db } from '../db.js';
import { messages } from './messages.js';

const MOST_NAMES_LISTED = 12;

/** Changes to people and their set-up take turns: two that are each sound could make a loop or a twin together. */
export async function lockOrganisation(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hr organisation'))`;
}

/** Whatever their case, accents and punctuation. */
export function sameName(one: string, other: string): boolean {
  const plain = (name: string): string => nameWords(name).join(' ') || name;
  return plain(one) === plain(other);
}

/** The one with that id, code or name, or with no name given the only one. Otherwise the choices are listed. */
export function pickByName<Item extends { id: string; name: string; code?: string }>(
  kind: Message,
  items: Item[],
  wanted: string | undefined,
): Item {
  const named = (name: string): Item | undefined =>
    items.find(({ id, code }) => id === name || code === name) ??
    items.find((item) => sameName(item.name, name) || sameName(item.code ?? '', name));
  const found = wanted === undefined ? items.length === 1 && items[0] : named(wanted);
  if (found) return found;
  const names = items.slice(0, MOST_NAMES_LISTED).map(({ name }) => name);
  if (items.length > names.length) names.push('…');
  throw new Refusal({
    code: wanted === undefined ? 'choice_needed' : 'unknown_choice',
    reason: wanted === undefined ? messages.unnamed({ kind }) : messages.unknown({ kind, name: wanted }),
    nextStep: items.length > 0 ? messages.chooseFrom({ names: names.join(', ') }) : messages.addFirst(),
  });
}

export function requireFreeName(items: { id: string; name: string }[], name: string, ownId?: string): void {
  if (!items.some((item) => item.id !== ownId && sameName(item.name, name))) return;
  throw new Refusal({
    code: 'name_taken',
    status: 409,
    reason: messages.nameTaken({ name }),
    nextStep: messages.renameOrEdit(),
  });
}

export function required<Found>(record: Found | null | undefined): Found {
  if (record) return record;
  throw new Refusal({
    code: 'not_found',
    status: 404,
    reason: messages.gone(),
    nextStep: messages.listAgain(),
  });
}

export async function requireUnused(
  db: Db,
  name: string,
  where: { officeId: string } | { department: string } | { scheduleId: string },
): Promise<void> {
  if (!(await db.placement.findFirst({ where }))) return;
  throw new Refusal({
    code: 'in_use',
    status: 409,
    reason: messages.inUse({ name }),
    nextStep: messages.renameInstead(),
  });
}

export interface Period {
  from: Temporal.PlainDate;
  to: Temporal.PlainDate;
}

export function checkOrder(from: string, to: string): void {
  if (from <= to) return;
  const reason = messages.endBeforeStart({ from: format.date(from), to: format.date(to) });
  throw new Refusal({ code: 'end_before_start', reason, nextStep: messages.checkDates() });
}

/** Both ends included. With no end it is one day. */
export function periodOf(start: string, end: string | undefined, mostDays: number = 366): Period {
  checkOrder(start, end ?? start);
  const [from, to] = [Temporal.PlainDate.from(start), Temporal.PlainDate.from(end ?? start)];
  if (from.until(to).days < mostDays) return { from, to };
  const reason = messages.tooLong({ days: mostDays });
  throw new Refusal({ code: 'period_too_long', reason, nextStep: messages.checkDates() });
}

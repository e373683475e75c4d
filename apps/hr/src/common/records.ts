import { nameWords } from '@atrium/directory';
import { Refusal } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const MOST_NAMES_LISTED = 12;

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
  const nextStep = items.length > 0 ? messages.chooseFrom({ names: names.join(', ') }) : messages.addFirst();
  throw wanted === undefined
    ? new Refusal({ code: 'choice_needed', reason: messages.unnamed({ kind }), nextStep })
    : new Refusal({ code: 'unknown_choice', reason: messages.unknown({ kind, name: wanted }), nextStep });
}

export function requireFreeName(items: { id: string; name: string }[], name: string, ownId?: string): void {
  if (!items.some((item) => item.id !== ownId && sameName(item.name, name))) return;
  throw refuse.nameTaken({ name });
}

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

export const employeeIdsOf = (rows: { employeeId: string }[]): string[] =>
  rows.map(({ employeeId }) => employeeId);

export function decidedBy({ caller, now }: Context): { decidedAt: Date; decidedBy: string } {
  return { decidedAt: toTimeColumn(now), decidedBy: caller.subject };
}

import { nameWords } from '@atrium/directory';
import { LOCALES } from '@atrium/contracts';
import { type ChoiceDraft, Refusal } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import type { Db } from '../db.js';
import { refusals } from './refusals.js';

export const DEFAULT_TYPE = 'annual';

export interface LeaveType {
  code: string;
  name: Message;
  words: string[];
  needsApproval: boolean;
  backdateDays: number;
  /** Null for a type that has no balance to run out of. */
  yearlyDays: number | null;
  /** Yearly days by office id, in place of the type's own. */
  allowances: Map<string, number>;
}

const namesSchema = z.record(z.string(), z.string());

export async function loadLeaveTypes(db: Db): Promise<LeaveType[]> {
  const rows = await db.leaveType.findMany({ orderBy: { position: 'asc' }, include: { allowances: true } });
  return rows.map((row) => {
    const names = namesSchema.parse(row.names);
    return {
      ...row,
      name: (locale) => names[locale] ?? names.en ?? row.code,
      yearlyDays: row.allowances.find(({ officeId }) => !officeId)?.yearlyDays.toNumber() ?? null,
      allowances: new Map(
        row.allowances.map(({ officeId, yearlyDays }) => [officeId ?? '', yearlyDays.toNumber()]),
      ),
    };
  });
}

function wordsFor({ name, words }: LeaveType): string[] {
  return [...LOCALES.map(name), ...words];
}

export async function leaveTypeChoices(db: Db): Promise<ChoiceDraft[]> {
  const types = await loadLeaveTypes(db);
  return types.map((type) => ({ value: type.code, label: type.name, words: wordsFor(type) }));
}

/** By its code, or else by a name or word for it in any language. */
export function pickLeaveType(types: LeaveType[], given: string): LeaveType {
  const isGiven = (word: string): boolean => nameWords(word).join(' ') === nameWords(given).join(' ');
  const type =
    types.find(({ code }) => isGiven(code)) ?? types.find((other) => wordsFor(other).some(isGiven));
  if (type) return type;
  throw new Refusal({
    code: 'unknown_leave_type',
    reason: refusals.unknownType({ given }),
    nextStep: refusals.knownTypes({ types: format.list(types.map(({ name }) => name)) }),
  });
}

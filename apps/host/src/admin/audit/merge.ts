import { type AuditQuery, auditTimeSchema } from '@atrium/contracts';
import { z } from 'zod';

/** A row's place in the one order of all sources: by time, then source, then id, each downwards. */
export const placeSchema = z.object({ at: auditTimeSchema, source: z.string(), id: z.int().nonnegative() });
export type Place = z.infer<typeof placeSchema>;

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function newestFirst(a: Place, b: Place): number {
  return compare(b.at, a.at) || compare(b.source, a.source) || b.id - a.id;
}

/** Where one source goes on after the last row that was shown, whichever source that came from. */
export function resumeAt(source: string, last: Place | undefined): AuditQuery['before'] {
  if (!last) return undefined;
  if (source === last.source) return { at: last.at, id: last.id };
  return { at: last.at, id: source < last.source ? Number.MAX_SAFE_INTEGER : 0 };
}

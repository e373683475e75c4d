import { type AuditQuery, auditTimeSchema } from '@atrium/contracts';
import { z } from 'zod';

/** A row's position in the one order of all sources: by time, then source, then id, each downwards. */
export const positionSchema = z.object({
  at: auditTimeSchema,
  source: z.string(),
  id: z.int().nonnegative(),
});
export type AuditPosition = z.infer<typeof positionSchema>;

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function newestFirst(a: AuditPosition, b: AuditPosition): number {
  return compare(b.at, a.at) || compare(b.source, a.source) || b.id - a.id;
}

/** Where one source goes on after the last row that was shown, whichever source that came from. */
export function resumeAt(source: string, last: AuditPosition | undefined): AuditQuery['before'] {
  if (!last) return undefined;
  if (source === last.source) return { at: last.at, id: last.id };
  return { at: last.at, id: source < last.source ? Number.MAX_SAFE_INTEGER : 0 };
}

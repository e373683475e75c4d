import type { Caller } from '@atrium/contracts';
import { readCursor, Refusal } from '@atrium/mcp-kit';
import { z } from 'zod';
import { refusalAsProblem } from './problems.js';

export const pageQuerySchema = z.object({
  cursor: z.string().max(1000).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(30),
});

/** A route's cursor, read as a tool's is. */
export function readPageCursor<Key>(
  cursor: string | undefined,
  key: z.ZodType<Key>,
  { locale }: Caller,
): Key | undefined {
  try {
    return readCursor(cursor, key);
  } catch (error) {
    throw error instanceof Refusal ? refusalAsProblem(error.detail(locale)) : error;
  }
}

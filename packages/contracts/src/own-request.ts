import { z } from 'zod';
import { followUpSchema } from './card.js';

/** For how long a decided request is still listed. */
export const DECIDED_LATELY_DAYS = 30;

/** Something that the caller asked for. Its text is in the caller's language. */
export const ownRequestSchema = z.object({
  id: z.string(),
  /** Its kind, such as "Leave". */
  title: z.string(),
  summary: z.string(),
  status: z.string(),
  /** Someone has yet to act on it. */
  waiting: z.boolean(),
  /** When it got this status. */
  since: z.iso.datetime({ offset: true }),
  followUps: z.array(followUpSchema).optional(),
});
export type OwnRequest = z.infer<typeof ownRequestSchema>;

/** Those that wait or were decided lately, in any order. */
export const ownRequestsSchema = z.object({ requests: z.array(ownRequestSchema) });
export type OwnRequests = z.infer<typeof ownRequestsSchema>;

import { z } from 'zod';
import { rowFactSchema } from './card.js';

export const DECISIONS = ['approve', 'reject'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A request that waits for the caller. Its text is in the caller's language. */
export const approvalSchema = z.object({
  id: z.string(),
  /** Changes whenever the request is edited. */
  revision: z.string(),
  /** The write tool that takes `id`, `revision`, `decision` and `note`. */
  decideWith: z.string(),
  /** If it can be sent back to be corrected: the write tool that takes `id`, `revision` and `note`. */
  returnWith: z.string().optional(),
  requester: z.string(),
  /** Their employee id, which tells two people of one name apart. */
  requesterId: z.string().optional(),
  /** Its kind, such as "Leave". */
  title: z.string(),
  /** One line with all that a decision rests on. */
  summary: z.string(),
  /** The same in parts, for the inbox's columns. `size` is an amount or a number of days. */
  outline: z
    .object({
      what: z.string(),
      when: z.string(),
      size: z.string().optional(),
      facts: z.array(rowFactSchema),
    })
    .optional(),
  waitingSince: z.iso.datetime({ offset: true }),
});
export type Approval = z.infer<typeof approvalSchema>;

/** The longest waiting first. */
export const approvalPageSchema = z.object({
  approvals: z.array(approvalSchema),
  nextCursor: z.string().nullable(),
});
export type ApprovalPage = z.infer<typeof approvalPageSchema>;

import { z } from 'zod';

export const DECISIONS = ['approve', 'reject'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A request that waits for the caller. Its text is in the caller's language. */
export const approvalSchema = z.object({
  id: z.string(),
  /** Changes whenever the request is edited. */
  revision: z.string(),
  /** The write tool that takes `id`, `revision`, `decision` and `note`. */
  decideWith: z.string(),
  requester: z.string(),
  /** Their employee id, which tells two people of one name apart. */
  requesterId: z.string().optional(),
  /** Its kind, such as "Leave". */
  title: z.string(),
  /** One line with all that a decision rests on. */
  summary: z.string(),
  waitingSince: z.iso.datetime({ offset: true }),
});
export type Approval = z.infer<typeof approvalSchema>;

/** The longest waiting first. */
export const approvalPageSchema = z.object({
  approvals: z.array(approvalSchema),
  nextCursor: z.string().nullable(),
});
export type ApprovalPage = z.infer<typeof approvalPageSchema>;

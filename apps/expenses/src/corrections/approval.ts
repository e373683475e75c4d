import { z } from 'zod';
import type { Claim } from '../generated/prisma/client.js';
import type { Figures } from '../pricing/figures.js';

const approvalSchema = z.object({
  flags: z.array(z.string()),
  needsFinance: z.boolean(),
  batchId: z.string().nullable(),
});
export type Approval = z.infer<typeof approvalSchema>;

/** What the claim was approved with, even if a correction has since changed it or sent it to finance. */
export function approvalOf({ status, approval, flags, needsFinance, batchId }: Claim): Approval | null {
  const kept = approvalSchema.nullable().parse(approval);
  if (status === 'escalated') return kept;
  return ['approved', 'scheduled'].includes(status) ? { flags, needsFinance, ...kept, batchId } : null;
}

/** An approval covers a new amount, but not a limit or a rule that its approver never had to consider. */
export function covers(approval: Approval, figures: Figures): boolean {
  return (
    figures.homeAmount !== null &&
    (approval.needsFinance || !figures.needsFinance) &&
    figures.flags.every((flag) => approval.flags.includes(flag))
  );
}

import type { Locale } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { compact, defineTool, field, table, Workflow } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { claimBlocks, ownerButtons } from '../claims/claim-card.js';
import { findVisibleClaim } from '../claims/claim-store.js';
import { claimSchema, mention, toResult } from '../claims/claim.js';
import { clearsHold } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { correctionNote } from '../corrections/correction.js';
import type { ClaimStep } from '../generated/prisma/client.js';
import { messages as holdMessages } from '../holds/messages.js';
import { deciderButtons } from './buttons.js';
import { messages } from './messages.js';

const stepSchema = z.object({
  status: z.string(),
  by: z.string().nullable(),
  note: z.string().nullable(),
  at: z.string(),
  correction: z
    .object({ cause: z.string(), before: z.string().nullable(), after: z.string().nullable() })
    .optional()
    .describe('Of its amount in the home currency, when it was worked out again'),
});

function describeStep(
  { cause, note, amountBefore, amountAfter }: ClaimStep,
  currency: string,
  locale: Locale,
) {
  if (!cause) return { note };
  if (clearsHold(cause)) return { note: holdMessages.step({ outcome: cause })(locale) };
  const before = amountBefore && toAmount(amountBefore, currency);
  const after = amountAfter && toAmount(amountAfter, currency);
  return {
    note: correctionNote(cause, amountBefore, amountAfter, currency)(locale),
    correction: { cause, before, after },
  };
}

export const getClaim = defineTool({
  name: TOOLS.get,
  title: claimMessages.claim(),
  description: 'One claim with its receipt and history, for its owner, their approvers and finance.',
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: field.record(claimMessages.claim(), 'Its id', { listedBy: TOOLS.list }) }),
  output: claimSchema.extend({
    employee: z.string(),
    viewer: z.enum(['owner', 'finance', 'approver']),
    steps: z.array(stepSchema),
  }),
  present: (claim) => ({
    text: messages.shown({ ...mention(claim), name: claim.employee, status: statuses.labelOf(claim.status) }),
    card: {
      title: claimMessages.claim(),
      subtitle: claim.employee,
      blocks: [
        ...claimBlocks(claim, false),
        table(claim.steps, [
          { label: messages.when(), cell: (step) => format.date(step.at) },
          {
            label: claimMessages.status(),
            cell: (step) => statuses.labelOf(step.status),
            status: (step) => step.status,
          },
          { label: claimMessages.person(), cell: (step) => step.by, person: (step) => step.by },
          { label: messages.commentColumn(), cell: (step) => step.note },
        ]),
      ],
      followUps: claim.viewer === 'owner' ? ownerButtons(claim) : deciderButtons(claim, claim.viewer),
    },
  }),
  inject: { workflow: Workflow, directory: Directory },
  async run({ id }, context, { workflow, directory }) {
    const { db, caller } = context;
    const { claim, party } = await findVisibleClaim(context, workflow, id);
    const steps = await db.claimStep.findMany({ where: { claimId: claim.id }, orderBy: { id: 'asc' } });
    const names = await directory.names(
      db,
      compact([claim.employeeId, ...steps.map((step) => step.actorId)]),
    );
    return {
      ...toResult(claim),
      employee: names.get(claim.employeeId) ?? '',
      viewer: party === 'admin' ? ('finance' as const) : party,
      steps: steps.map((step) => ({
        ...describeStep(step, claim.homeCurrency, caller.locale),
        status: step.status,
        by: names.get(step.actorId ?? '') ?? null,
        at: isoTimeOf(step.at, caller.timeZone),
      })),
    };
  },
});

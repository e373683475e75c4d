import { Directory } from '@atrium/directory';
import {
  defineTool,
  Download,
  field,
  type FileContent,
  Files,
  type InputOf,
  type OutputOf,
  type StoredFile,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { isoTimeOf } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { deciderButtons } from '../decisions/buttons.js';
import { ClaimAccess } from '../decisions/claim-access.js';
import { correctionNote } from '../figures/correction.js';
import { clearsHold } from '../holds/hold.js';
import { messages as holdMessages } from '../holds/messages.js';
import { asJpeg } from '../receipts/as-jpeg.js';
import { claimBlocks, ownerButtons } from './claim-card.js';
import { claimSchema, mention, toResult } from './claim.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { RECEIPT_DOWNLOAD, RECEIPT_JPEG_DOWNLOAD, TOOLS } from './tool-names.js';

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

const getClaim = defineTool({
  name: TOOLS.get,
  title: messages.claim(),
  description: 'One claim with its receipt and history, for its owner, their approvers and finance.',
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: field.record(messages.claim(), 'Its id', { listedBy: TOOLS.list }) }),
  output: claimSchema.extend({
    employee: z.string(),
    viewer: z.enum(['owner', 'finance', 'approver']),
    steps: z.array(stepSchema),
  }),
  present: (claim) => ({
    text: messages.shown({ ...mention(claim), name: claim.employee, status: statuses.labelOf(claim.status) }),
    card: {
      title: messages.claim(),
      subtitle: claim.employee,
      blocks: [
        ...claimBlocks(claim, false),
        {
          type: 'table',
          columns: [messages.when(), messages.status(), messages.person(), messages.comment()].map(
            (label) => ({ label }),
          ),
          rows: claim.steps.map(({ at, status, by, note }) => ({
            cells: [format.date(at), statuses.labelOf(status), by ?? '', note ?? ''],
          })),
        },
      ],
      followUps: claim.viewer === 'owner' ? ownerButtons(claim) : deciderButtons(claim, claim.viewer),
    },
  }),
});

@Injectable()
export class GetClaim {
  constructor(
    private readonly access: ClaimAccess,
    private readonly directory: Directory,
    private readonly files: Files,
  ) {}

  @Tool(getClaim)
  async get({ id }: InputOf<typeof getClaim>, context: Context): Promise<OutputOf<typeof getClaim>> {
    const { db, caller } = context;
    const { claim, viewer } = await this.access.find(context, id);
    const { homeCurrency } = claim;
    const steps = await db.claimStep.findMany({ where: { claimId: claim.id }, orderBy: { id: 'asc' } });
    const names = await this.directory.names(db, [
      claim.employeeId,
      ...steps.flatMap(({ actorId }) => actorId ?? []),
    ]);
    return {
      ...toResult(claim),
      employee: names.get(claim.employeeId) ?? '',
      viewer,
      steps: steps.map(({ status, actorId, note, at, cause, amountBefore, amountAfter }) => ({
        status,
        note: cause
          ? (clearsHold(cause)
              ? holdMessages.step({ outcome: cause })
              : correctionNote(cause, amountBefore, amountAfter, homeCurrency))(caller.locale)
          : note,
        correction:
          cause && !clearsHold(cause)
            ? {
                cause,
                before: amountBefore && toAmount(amountBefore, homeCurrency),
                after: amountAfter && toAmount(amountAfter, homeCurrency),
              }
            : undefined,
        by: names.get(actorId ?? '') ?? null,
        at: isoTimeOf(at, caller.timeZone),
      })),
    };
  }

  @Download({ name: RECEIPT_DOWNLOAD, permission: 'signed-in' })
  async receipt({ id }: { id: string }, context: Context): Promise<StoredFile | undefined> {
    const { claim } = await this.access.find(context, id);
    return claim.receiptId ? this.files.get(context.db, claim.receiptId) : undefined;
  }

  @Download({ name: RECEIPT_JPEG_DOWNLOAD, permission: 'signed-in' })
  async receiptAsJpeg(place: { id: string }, context: Context): Promise<FileContent | undefined> {
    const file = await this.receipt(place, context);
    return file && asJpeg(file, context.caller);
  }
}

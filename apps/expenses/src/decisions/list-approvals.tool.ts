import { Directory } from '@atrium/directory';
import {
  defineApprovalsTool,
  type InputOf,
  type OutputOf,
  readCursor,
  type Text,
  Tool,
  toPage,
} from '@atrium/mcp-kit';
import type { Locale } from '@atrium/contracts';
import { fromTimeColumn, timeWithOffset } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { calculationOf } from '../claims/claim-card.js';
import { type ClaimResult, mention, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { messages as policyMessages } from '../policy/messages.js';
import { ClaimAccess, DECIDERS } from './claim-access.js';
import { messages } from './messages.js';

const listApprovals = defineApprovalsTool('expenses_list_approvals', DECIDERS);

function summaryOf(claim: ClaimResult, locale: Locale): string {
  const { amount, date } = mention(claim);
  const parts: (Text | null)[] = [
    amount,
    calculationOf(claim),
    date,
    categories.labelOf(claim.category),
    claim.description,
    claim.receipt && messages.withReceipt(),
    ...claim.flags.map((flag) => policyMessages.flagName({ flag })),
    claim.justification,
  ];
  return parts.flatMap((part) => (typeof part === 'function' ? part(locale) : (part ?? []))).join(' · ');
}

@Injectable()
export class ListApprovals {
  constructor(
    private readonly access: ClaimAccess,
    private readonly directory: Directory,
  ) {}

  @Tool(listApprovals)
  async list(
    { cursor, limit }: InputOf<typeof listApprovals>,
    context: Context,
  ): Promise<OutputOf<typeof listApprovals>> {
    const { db, caller } = context;
    const key = readCursor(cursor, z.tuple([z.iso.datetime(), z.guid()]));
    const after = key && {
      OR: [{ statusChangedAt: { gt: key[0] } }, { statusChangedAt: key[0], id: { gt: key[1] } }],
    };
    const found = await db.claim.findMany({
      where: { AND: [await this.access.waitingFor(context), after ?? {}] },
      orderBy: [{ statusChangedAt: 'asc' }, { id: 'asc' }],
      take: limit + 1,
    });
    const { rows, nextCursor } = toPage(found, limit, ({ statusChangedAt, id }) => [statusChangedAt, id]);
    const names = await this.directory.names(
      db,
      rows.map(({ employeeId }) => employeeId),
    );
    const approvals = rows.map((claim) => ({
      id: claim.id,
      revision: String(claim.revision),
      decideWith: TOOLS.decide,
      requester: names.get(claim.employeeId) ?? '',
      requesterId: claim.employeeId,
      title: claimMessages.claim()(caller.locale),
      summary: summaryOf(toResult(claim), caller.locale),
      waitingSince: timeWithOffset(fromTimeColumn(claim.statusChangedAt, caller.timeZone)),
    }));
    return { approvals, nextCursor };
  }
}

import { downloadPath } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import {
  type BlockDraft,
  button,
  type CardDraft,
  type FollowUpDraft,
  note,
  type Text,
  type View,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { type Amount, sum, toAmount } from '@atrium/money';
import { isoTimeOf, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { sentences } from '../claims/claim-card.js';
import { messages as claimMessages } from '../claims/messages.js';
import { SERVER, TOOLS } from '../claims/tool-names.js';
import type { Context, Db } from '../db.js';
import { CORRECT_ALL } from '../figures/buttons.js';
import type { Batch } from '../generated/prisma/client.js';
import { clearButtons, SHOW_HELD } from '../holds/hold.js';
import { messages as holdMessages } from '../holds/messages.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const PAYMENTS_DOWNLOAD = 'batch_payments';
export const CLAIMS_DOWNLOAD = 'batch_claims';

export const batchSchema = z.object({
  id: z.string(),
  reference: z.string(),
  currency: z.string(),
  total: z.string(),
  claimCount: z.number(),
  status: z.string(),
  createdAt: z.string(),
  outdated: z.number().optional().describe('Claims to correct before its payments file is given'),
  held: z.number().optional().describe('Claims to clear before it is exported or paid'),
});
export type BatchResult = z.infer<typeof batchSchema>;

export const dueSchema = z.object({ currency: z.string(), count: z.number(), total: z.string() });

export function toBatchResult({ caller }: Context, batch: Batch): BatchResult {
  const createdAt = isoTimeOf(batch.createdAt, caller.timeZone);
  return { ...batch, total: toAmount(batch.total, batch.currency), createdAt };
}

export function totalOf(claims: { homeAmount: Amount | null }[], currency: string): string {
  return toAmount(sum(claims.flatMap(({ homeAmount }) => homeAmount ?? [])), currency);
}

export async function findBatch(db: Db, id: string): Promise<Batch> {
  const batch = isUuid(id) && (await db.batch.findUnique({ where: { id } }));
  if (batch) return batch;
  throw refuse.batchNotFound();
}

/** Call it with the batches locked. */
export async function nextReference({ db, now }: Context, currency: string): Promise<string> {
  const series = `${currency}-${now.toPlainDate().toString()}-`;
  return series + String((await db.batch.count({ where: { reference: { startsWith: series } } })) + 1);
}

/** Those whose payments file was downloaded, and that are neither paid nor cancelled. */
export function batchesWithBank(db: Db): Promise<Batch[]> {
  return db.batch.findMany({ where: { status: 'open', exportedAt: { not: null } } });
}

/** After claims were corrected, or left or joined these batches. A batch is cancelled while it has none. */
export async function retotalBatches(context: Context, ids: string[]): Promise<void> {
  const { db, now } = context;
  const batches = await db.batch.findMany({
    where: { id: { in: [...new Set(ids)] } },
    include: { claims: { select: { homeAmount: true } } },
    orderBy: { reference: 'asc' },
  });
  for (const { id, reference, currency, claims, ...old } of batches) {
    const [before, total] = [toAmount(old.total, currency), totalOf(claims, currency)];
    const isEmpty = claims.length === 0;
    const state = isEmpty
      ? { status: 'cancelled', closedAt: toTimeColumn(now) }
      : { status: 'open', closedAt: null };
    await db.batch.update({ where: { id }, data: { ...state, total, claimCount: claims.length } });
    if (isEmpty) context.warn(messages.emptied({ reference }));
    else if (before !== total)
      context.warn(
        messages.newTotal({
          reference,
          before: format.money(before, currency),
          after: format.money(total, currency),
        }),
      );
  }
}

/** What is approved, in no batch and not held. */
export async function dueByCurrency(db: Db): Promise<z.infer<typeof dueSchema>[]> {
  const groups = await db.claim.groupBy({
    where: { status: 'approved', held: null },
    by: 'homeCurrency',
    orderBy: { homeCurrency: 'asc' },
    _count: true,
    _sum: { homeAmount: true },
  });
  return groups.map(({ homeCurrency: currency, _count, _sum }) => ({
    currency,
    count: _count,
    total: totalOf([_sum], currency),
  }));
}

export function contentsOf(count: number, total: string, currency: string): Message {
  return messages.contents({ count, total: format.money(total, currency) });
}

export function createButton({ currency }: { currency: string }, upTo?: string): FollowUpDraft {
  return button(messages.createIn({ currency }), TOOLS.createBatch, { currency, upTo });
}

export function batchButtons({ id, status }: BatchResult): FollowUpDraft[] {
  if (status !== 'open') return [button(messages.reopenBatch(), TOOLS.reopenBatch, { id })];
  return [
    button(messages.payBatch(), TOOLS.payBatch, { id }),
    button(messages.cancelBatch(), TOOLS.cancelBatch, { id }),
  ];
}

export function presentBatch(
  batch: BatchResult,
  { preview }: View,
  question = messages.propose,
): { text: Text; card: CardDraft } {
  const { id, reference, status, claimCount, total, currency, outdated, held } = batch;
  const values = { reference, status, contents: contentsOf(claimCount, total, currency) };
  const facts: BlockDraft = {
    type: 'facts',
    items: [
      { label: messages.total(), value: format.money(total, currency) },
      { label: messages.claims(), value: format.number(claimCount) },
      ...(preview ? [] : [{ label: claimMessages.status(), value: messages.status({ status }) }]),
    ],
  };
  if (preview) {
    const text = question(values);
    return { text, card: { title: messages.batch(), blocks: [facts, note(text)] } };
  }
  const files: BlockDraft[] = [
    { type: 'file', label: messages.paymentsFile(), path: downloadPath(SERVER, PAYMENTS_DOWNLOAD, id) },
    { type: 'file', label: messages.claimsFile(), path: downloadPath(SERVER, CLAIMS_DOWNLOAD, id) },
  ];
  const withheld = [
    ...(outdated ? [messages.withheld({ count: outdated })] : []),
    ...(held ? [holdMessages.held({ count: held })] : []),
  ];
  const notes = withheld.map((text): BlockDraft => note(text));
  const offered = { open: notes.length > 0 ? notes : files, paid: files.slice(1) }[status] ?? [];
  return {
    text: sentences([messages.stands(values), ...withheld]),
    card: {
      title: messages.batch(),
      subtitle: reference,
      blocks: [facts, ...offered],
      followUps: [
        ...(outdated ? [CORRECT_ALL] : []),
        ...(held ? [SHOW_HELD, ...clearButtons({ batch: id })] : batchButtons(batch)),
      ],
    },
  };
}

import { Directory } from '@atrium/directory';
import { button, Files, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromTimeColumn, toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { type Context, lock } from '../db.js';
import { ClaimNotices } from '../decisions/claim-notices.js';
import { holdBasis } from '../figures/basis.js';
import { NO_ALLOWANCE } from '../figures/figures.js';
import type { Claim } from '../generated/prisma/client.js';
import { Holds } from '../holds/holds.js';
import { assess, type Breach, type Limits, limitsFor } from '../policy/limits.js';
import { messages as policyMessages } from '../policy/messages.js';
import { Projects } from '../projects/projects.js';
import { exchangeOn } from '../rates/rates.js';
import { valueOf } from '../rates/valuation.js';
import { categories } from './categories.js';
import { refuseFuture, refuseImpossibleAmount } from './checks.js';
import { moveClaim } from './claim-store.js';
import { toResult } from './claim.js';
import { VOID } from './lifecycle.js';
import { TOOLS } from './tool-names.js';

export interface Expense {
  amount: string;
  /** By default the office's. */
  currency?: string;
  date: string;
  category: string;
  description: string;
  merchant?: string;
  project?: string;
  /** The id of one of the caller's uploads. */
  receipt?: string;
  justification?: string;
  allowance?: {
    kind: string;
    quantity: string;
    unit: string;
    unitRate: string;
    distance?: string;
    distanceUnit?: string;
  };
}

type Receipt = Pick<Claim, 'receiptId' | 'receiptName' | 'receiptHash'>;

const NO_RECEIPT: Receipt = { receiptId: null, receiptName: null, receiptHash: null };

/** One person's claims are filed one at a time, so that each is checked against all before it, and by a basis that holds still. */
export async function lockFiling({ db, employeeId }: Context): Promise<void> {
  await holdBasis(db);
  await lock(db, `filing.${employeeId}`);
}

/** Every new or changed claim passes through here: it is valued, held to the policy and sent for approval. */
@Injectable()
export class Filing {
  constructor(
    private readonly directory: Directory,
    private readonly files: Files,
    private readonly holds: Holds,
    private readonly notices: ClaimNotices,
    private readonly projects: Projects,
  ) {}

  async file(context: Context, expense: Expense): Promise<Claim> {
    const { id: employeeId, office } = await this.directory.caller(context);
    const at = toTimeColumn(context.confirmedAt);
    const claim = await context.db.claim.create({
      data: {
        ...(await this.examine(context, expense, office.currency)),
        ...expense.allowance,
        justification: expense.justification,
        employeeId,
        officeCode: office.code,
        status: 'submitted',
        submittedAt: at,
        statusChangedAt: at,
        steps: { create: { status: 'submitted', actorId: employeeId, at } },
      },
    });
    await this.holds.screen(context, claim);
    await this.notices.requested(context, claim);
    context.undoWith(TOOLS.withdraw, { id: claim.id });
    return claim;
  }

  /** It is converted afresh, and any approval so far no longer counts. */
  async refile(context: Context, before: Claim, changes: Partial<Expense>): Promise<Claim> {
    const { amount, currency, date, category, description, merchant, project } = toResult(before);
    const unchanged = {
      amount,
      currency,
      date,
      category,
      description,
      merchant: merchant ?? undefined,
      project: project ?? undefined,
    };
    const data = await this.examine(context, { ...unchanged, ...changes }, before.homeCurrency, before);
    const claim = await moveClaim(context, before, 'change', { data });
    await this.holds.screen(context, claim, before);
    const earlier = Object.entries({ ...unchanged, receipt: before.receiptId }).filter(
      ([name]) => name in changes,
    );
    // No call empties a detail again.
    if (earlier.length > 0 && earlier.every(([, value]) => value))
      context.undoWith(TOOLS.change, { id: before.id, ...Object.fromEntries(earlier) });
    await this.notices.requested(context, claim);
    return claim;
  }

  private async examine(context: Context, expense: Expense, homeCurrency: string, before?: Claim) {
    const { db, now, employeeId } = context;
    const { amount, currency = homeCurrency, date, description, merchant } = expense;
    refuseImpossibleAmount(amount, currency);
    refuseFuture(date, now);
    await lockFiling(context);

    const category = categories.read(expense.category);
    const spentOn = toDateColumn(date);
    const exchange = await exchangeOn(db, currency, homeCurrency, date);
    const value = valueOf(amount, currency, homeCurrency, exchange);
    const receipt = await this.receiptOf(context, expense.receipt, before);
    const limits = limitsFor(await db.policyRule.findMany(), category, homeCurrency);
    const { breaches, needsFinance } = assess(limits, {
      date,
      // A claim does not grow too old while it waits or is being corrected.
      claimedOn: (before
        ? fromTimeColumn(before.submittedAt, now.timeZoneId)
        : context.confirmedAt
      ).toPlainDate(),
      homeAmount: value.homeAmount,
      isProven: Boolean(receipt.receiptId ?? expense.allowance ?? before?.unit),
    });
    const [broken] = expense.justification
      ? []
      : breaches.filter((breach) => !before?.flags.includes(breach));
    if (broken)
      throw policyRefusal(
        broken,
        limits,
        { ...expense, category },
        homeCurrency,
        !before && !expense.allowance,
      );

    const others = { id: before && { not: before.id }, status: { notIn: VOID } };
    const isTwin = await db.claim.count({ where: { ...others, employeeId, spentOn, amount, currency } });
    const { receiptHash } = receipt;
    const isReused = receiptHash && (await db.claim.count({ where: { ...others, receiptHash } }));
    const lacking = before?.flags.filter((flag) => flag === NO_ALLOWANCE) ?? [];
    const flags = [
      ...breaches,
      ...lacking,
      ...(isTwin ? ['same_expense'] : []),
      ...(isReused ? ['same_receipt'] : []),
    ];
    const project =
      expense.project && expense.project !== before?.project
        ? await this.projects.nameOf(context, expense.project)
        : expense.project;
    return {
      amount,
      currency,
      spentOn,
      category,
      description,
      merchant,
      project,
      ...value,
      ...receipt,
      flags,
      needsFinance: needsFinance || lacking.length > 0,
    };
  }

  private async receiptOf(
    context: Context,
    fileId: string | undefined,
    before: Receipt = NO_RECEIPT,
  ): Promise<Receipt> {
    if (!fileId)
      return {
        receiptId: before.receiptId,
        receiptName: before.receiptName,
        receiptHash: before.receiptHash,
      };
    const { id, filename, sha256 } = await this.files.keep(context, fileId);
    return { receiptId: id, receiptName: filename, receiptHash: sha256 };
  }
}

function policyRefusal(
  breach: Breach,
  limits: Limits,
  expense: Expense,
  homeCurrency: string,
  offersException: boolean,
): Refusal {
  const values = {
    breach,
    category: categories.labelOf(expense.category),
    days: limits.oldestDays,
    date: format.date(expense.date),
    limit: format.money((breach === 'over_cap' && limits.cap) || limits.receiptFrom, homeCurrency),
  };
  const exception = button(policyMessages.askForException(), TOOLS.requestException, { ...expense });
  return new Refusal({
    code: breach,
    reason: policyMessages.broken(values),
    nextStep: policyMessages.mend({ breach }),
    alternatives: offersException ? [exception] : undefined,
  });
}

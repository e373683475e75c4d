import { Directory } from '@atrium/directory';
import { button, compact, Files } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fitsCurrency, minorUnits } from '@atrium/money';
import { fromTimeColumn, toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { categories } from '../claims/categories.js';
import { refuseFuture, refuseUnknownCurrency } from '../claims/checks.js';
import { moveClaim } from '../claims/claim-store.js';
import { type ClaimResult, toResult } from '../claims/claim.js';
import { VOID } from '../claims/lifecycle.js';
import { TOOLS } from '../claims/tool-names.js';
import { type Context, lock } from '../db.js';
import { ClaimNotices } from '../decisions/claim-notices.js';
import type { Claim } from '../generated/prisma/client.js';
import { Holds } from '../holds/holds.js';
import type { Price } from '../pricing/allowance-price.js';
import { exchangesFor } from '../pricing/exchanges.js';
import { NO_ALLOWANCE } from '../pricing/figures.js';
import { assess, limitsFor } from '../pricing/limits.js';
import { lockPricingShared } from '../pricing/lock.js';
import { valueOf } from '../pricing/valuation.js';
import { messages } from './messages.js';
import { Projects } from './projects.js';
import { refuse } from './refusals.js';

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
  allowance?: Omit<Price, 'amount'> & { kind: string; distance?: string; distanceUnit?: string };
}

type Receipt = Pick<Claim, 'receiptId' | 'receiptName' | 'receiptHash'>;

/** One person's claims are filed one at a time, so that each is checked against all before it. */
export async function lockFiling({ db, employeeId }: Context): Promise<void> {
  await lockPricingShared(db);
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

  async file(context: Context, expense: Expense): Promise<ClaimResult> {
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
    return toResult(claim);
  }

  /** It is converted afresh, and any approval so far no longer counts. */
  async refile(context: Context, before: Claim, changes: Partial<Expense>): Promise<ClaimResult> {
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
    return toResult(claim);
  }

  private async examine(context: Context, expense: Expense, homeCurrency: string, before?: Claim) {
    const { db, now, employeeId } = context;
    const { amount, currency = homeCurrency, date, description, merchant } = expense;
    refuseUnknownCurrency(currency);
    if (!fitsCurrency(amount, currency))
      throw refuse.tooManyDecimals({ amount, currency, digits: minorUnits(currency) });
    refuseFuture(date, now);
    await lockFiling(context);

    const category = categories.read(expense.category);
    const spentOn = toDateColumn(date);
    const [exchange] = (await exchangesFor(db, [{ from: currency, to: homeCurrency, date }])).values();
    const value = valueOf(amount, currency, homeCurrency, exchange);
    const receipt = expense.receipt ? await this.keepReceipt(context, expense.receipt) : undefined;
    const limits = limitsFor(await db.policyRule.findMany(), category, homeCurrency);
    const { breaches, needsFinance } = assess(limits, {
      date,
      // A claim does not grow too old while it waits or is being corrected.
      claimedOn: (before
        ? fromTimeColumn(before.submittedAt, now.timeZoneId)
        : context.confirmedAt
      ).toPlainDate(),
      homeAmount: value.homeAmount,
      isProven: Boolean(receipt ?? before?.receiptId ?? expense.allowance ?? before?.unit),
    });
    const breach = breaches.find((each) => !before?.flags.includes(each));
    if (breach && !expense.justification) {
      const limit = format.money((breach === 'over_cap' && limits.cap) || limits.receiptFrom, homeCurrency);
      const exception = button(messages.askForException(), TOOLS.requestException, { ...expense, category });
      throw refuse[breach](
        {
          breach,
          category: categories.labelOf(category),
          days: limits.oldestDays,
          date: format.date(date),
          limit,
        },
        { alternatives: before || expense.allowance ? undefined : [exception] },
      );
    }

    const others = { id: before && { not: before.id }, status: { notIn: VOID } };
    const twins = await db.claim.count({ where: { ...others, employeeId, spentOn, amount, currency } });
    const receiptHash = receipt?.receiptHash ?? before?.receiptHash;
    const reuses = receiptHash ? await db.claim.count({ where: { ...others, receiptHash } }) : 0;
    const lacksAllowance = before?.flags.includes(NO_ALLOWANCE) ?? false;
    const flags = compact([
      ...breaches,
      lacksAllowance && NO_ALLOWANCE,
      twins > 0 && 'same_expense',
      reuses > 0 && 'same_receipt',
    ]);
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
      needsFinance: needsFinance || lacksAllowance,
    };
  }

  private async keepReceipt(context: Context, fileId: string): Promise<Receipt> {
    const { id, filename, sha256 } = await this.files.keep(context, fileId);
    return { receiptId: id, receiptName: filename, receiptHash: sha256 };
  }
}

import { Module } from '@nestjs/common';
import { Allowances } from './allowances/allowances.tools.js';
import { claimMileage } from './allowances/claim-mileage.tool.js';
import { claimPerDiem } from './allowances/claim-per-diem.tool.js';
import { changeClaim } from './claims/change-claim.tool.js';
import { ClaimHoldings } from './claims/claim-holdings.js';
import { Filing } from './claims/filing.js';
import { GetClaim } from './claims/get-claim.tool.js';
import { listClaims } from './claims/list-claims.tool.js';
import { listOwnRequestsTool } from './claims/list-own-requests.tool.js';
import { SubmitClaim } from './claims/submit-claim.tool.js';
import { withdrawClaim } from './claims/withdraw-claim.tool.js';
import { ClaimAccess } from './decisions/claim-access.js';
import { ClaimNotices } from './decisions/claim-notices.js';
import { listQueue } from './decisions/claims-queue.tool.js';
import { DecideClaim } from './decisions/decide-claim.tool.js';
import { listApprovals } from './decisions/list-approvals.tool.js';
import { DemoExpenses } from './demo/demo-expenses.js';
import { DemoRateFeed } from './demo/demo-rate-feed.js';
import { CorrectionNews } from './figures/correction-news.js';
import { Recalculation } from './figures/recalculation.js';
import { correctClaims, listStale } from './figures/stale-claims.tools.js';
import { StaleNotice } from './figures/stale-notice.js';
import { clearHeld } from './holds/clear-held-claims.tool.js';
import { Holds } from './holds/holds.js';
import { listHeld } from './holds/list-held-claims.tool.js';
import { GetPolicy } from './policy/get-policy.tool.js';
import { listRules, removeRule, saveRule } from './policy/rules.tools.js';
import { Projects } from './projects/projects.js';
import { RateImporter } from './rates/import/rates.importer.js';
import { RateBook } from './rates/rate-book.js';
import { Rates } from './rates/rates.tools.js';
import { removeRate } from './rates/remove-rate.tool.js';
import { readReceiptTool } from './receipts/read-receipt.tool.js';
import { BatchFiles } from './reimbursement/batch-files.js';
import { cancelBatch, createBatch, payBatch } from './reimbursement/batch-steps.tools.js';
import { getBatch, listBatches } from './reimbursement/list-batches.tools.js';
import { ReopenBatch } from './reimbursement/reopen-batch.tool.js';
import { GetSpend } from './spend/get-spend.tool.js';
import { MonthEnd } from './spend/month-end.prompt.js';

@Module({
  providers: [
    ClaimHoldings,
    SubmitClaim,
    claimMileage,
    claimPerDiem,
    listClaims,
    listOwnRequestsTool,
    GetClaim,
    changeClaim,
    withdrawClaim,
    Filing,
    readReceiptTool,
    ClaimAccess,
    ClaimNotices,
    DecideClaim,
    listApprovals,
    listQueue,
    GetPolicy,
    listRules,
    saveRule,
    removeRule,
    Allowances,
    RateImporter,
    Rates,
    removeRate,
    RateBook,
    Recalculation,
    CorrectionNews,
    listStale,
    correctClaims,
    StaleNotice,
    Projects,
    createBatch,
    payBatch,
    cancelBatch,
    ReopenBatch,
    listBatches,
    getBatch,
    BatchFiles,
    Holds,
    listHeld,
    clearHeld,
    GetSpend,
    MonthEnd,
    DemoExpenses,
    DemoRateFeed,
  ],
})
export class ExpensesModule {}

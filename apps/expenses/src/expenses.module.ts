import { Module } from '@nestjs/common';
import { Allowances } from './allowances/allowances.tools.js';
import { ClaimMileage } from './allowances/claim-mileage.tool.js';
import { ClaimPerDiem } from './allowances/claim-per-diem.tool.js';
import { ChangeClaim } from './claims/change-claim.tool.js';
import { Filing } from './claims/filing.js';
import { GetClaim } from './claims/get-claim.tool.js';
import { ListClaims } from './claims/list-claims.tool.js';
import { SubmitClaim } from './claims/submit-claim.tool.js';
import { withdrawClaim } from './claims/withdraw-claim.tool.js';
import { ClaimAccess } from './decisions/claim-access.js';
import { ClaimNotices } from './decisions/claim-notices.js';
import { ClaimsQueue } from './decisions/claims-queue.tool.js';
import { DecideClaim } from './decisions/decide-claim.tool.js';
import { listApprovals } from './decisions/list-approvals.tool.js';
import { DemoExpenses } from './demo/demo-expenses.js';
import { DemoRateFeed } from './demo/demo-rate-feed.js';
import { CorrectionNews } from './figures/correction-news.js';
import { Recalculation } from './figures/recalculation.js';
import { StaleClaims } from './figures/stale-claims.tools.js';
import { StaleNotice } from './figures/stale-notice.js';
import { ClearHeldClaims } from './holds/clear-held-claims.tool.js';
import { Holds } from './holds/holds.js';
import { ListHeldClaims } from './holds/list-held-claims.tool.js';
import { GetPolicy } from './policy/get-policy.tool.js';
import { Rules } from './policy/rules.tools.js';
import { Projects } from './projects/projects.js';
import { RateImporter } from './rates/import/rates.importer.js';
import { RateBook } from './rates/rate-book.js';
import { Rates } from './rates/rates.tools.js';
import { RemoveRate } from './rates/remove-rate.tool.js';
import { ReadReceipt } from './receipts/read-receipt.tool.js';
import { BatchFiles } from './reimbursement/batch-files.js';
import { BatchSteps } from './reimbursement/batch-steps.tools.js';
import { ListBatches } from './reimbursement/list-batches.tools.js';
import { ReopenBatch } from './reimbursement/reopen-batch.tool.js';
import { GetSpend } from './spend/get-spend.tool.js';
import { MonthEnd } from './spend/month-end.prompt.js';
import { ListOwnRequests } from './claims/list-own-requests.tool.js';
import { ClaimHoldings } from './claims/claim-holdings.js';

@Module({
  providers: [
    ClaimHoldings,
    SubmitClaim,
    ClaimMileage,
    ClaimPerDiem,
    ListClaims,
    ListOwnRequests,
    GetClaim,
    ChangeClaim,
    withdrawClaim,
    Filing,
    ReadReceipt,
    ClaimAccess,
    ClaimNotices,
    DecideClaim,
    listApprovals,
    ClaimsQueue,
    GetPolicy,
    Rules,
    Allowances,
    RateImporter,
    Rates,
    RemoveRate,
    RateBook,
    Recalculation,
    CorrectionNews,
    StaleClaims,
    StaleNotice,
    Projects,
    BatchSteps,
    ReopenBatch,
    ListBatches,
    BatchFiles,
    Holds,
    ListHeldClaims,
    ClearHeldClaims,
    GetSpend,
    MonthEnd,
    DemoExpenses,
    DemoRateFeed,
  ],
})
export class ExpensesModule {}

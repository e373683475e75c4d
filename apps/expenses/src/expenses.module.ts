import { Module } from '@nestjs/common';
import { AllowancesModule } from './allowances/allowances.module.js';
import { ClaimsModule } from './claims/claims.module.js';
import { CorrectionsModule } from './corrections/corrections.module.js';
import { DecisionsModule } from './decisions/decisions.module.js';
import { DemoExpenses } from './demo/demo-expenses.js';
import { DemoRateFeed } from './demo/demo-rate-feed.js';
import { FilingModule } from './filing/filing.module.js';
import { HoldsModule } from './holds/holds.module.js';
import { PolicyModule } from './policy/policy.module.js';
import { RatesModule } from './rates/rates.module.js';
import { ReceiptsModule } from './receipts/receipts.module.js';
import { ReimbursementModule } from './reimbursement/reimbursement.module.js';
import { SpendModule } from './spend/spend.module.js';

@Module({
  imports: [
    AllowancesModule,
    ClaimsModule,
    CorrectionsModule,
    DecisionsModule,
    FilingModule,
    HoldsModule,
    PolicyModule,
    RatesModule,
    ReceiptsModule,
    ReimbursementModule,
    SpendModule,
  ],
  providers: [DemoExpenses, DemoRateFeed],
})
export class ExpensesModule {}

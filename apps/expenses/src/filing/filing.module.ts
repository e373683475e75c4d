import { Module } from '@nestjs/common';
import { DecisionsModule } from '../decisions/decisions.module.js';
import { HoldsModule } from '../holds/holds.module.js';
import { changeClaim } from './change-claim.tool.js';
import { Filing } from './filing.js';
import { Projects } from './projects.js';
import { readClaim } from './read-claim.tool.js';
import { requestException, submitClaim } from './submit-claim.tools.js';
import { withdrawClaim } from './withdraw-claim.tool.js';

@Module({
  imports: [DecisionsModule, HoldsModule],
  providers: [Filing, Projects, submitClaim, requestException, changeClaim, readClaim, withdrawClaim],
  exports: [Filing],
})
export class FilingModule {}

import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity.module.js';
import { DemoAccounts } from './demo-accounts.js';
import { DemoController } from './demo.controller.js';

/** The demo company's accounts, and the picker that signs anyone in to them. */
@Module({
  imports: [IdentityModule],
  controllers: [DemoController],
  providers: [DemoAccounts],
})
export class DemoModule {}

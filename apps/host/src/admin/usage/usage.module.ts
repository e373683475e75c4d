import { Module } from '@nestjs/common';
import { getUsage } from './get-usage.tool.js';

/** Shows admins how much chat and the models are used. */
@Module({
  providers: [getUsage],
})
export class UsageModule {}

import { Module } from '@nestjs/common';
import { GetUsage } from './get-usage.tool.js';

/** Shows admins how much chat and the models are used. */
@Module({
  providers: [GetUsage],
})
export class UsageModule {}

import { Module } from '@nestjs/common';
import { clearHeld } from './clear-held-claims.tool.js';
import { Holds } from './holds.js';
import { listHeld } from './list-held-claims.tool.js';

@Module({
  providers: [Holds, listHeld, clearHeld],
  exports: [Holds],
})
export class HoldsModule {}

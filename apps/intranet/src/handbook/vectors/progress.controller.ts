import { ENCODER_PATH, type Progress } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings, requirePeer } from '@atrium/service';
import { Controller, Get, Headers, Param } from '@nestjs/common';
import type { Db } from '../../db.js';
import { Indexer } from './indexer.js';
import { progressOf } from './vector-store.js';

/** The host asks this before it calls its encoder ready. */
@Controller(ENCODER_PATH)
export class ProgressController {
  constructor(
    private readonly database: Database<Db>,
    private readonly indexer: Indexer,
    private readonly settings: AppSettings,
  ) {}

  @Get(':id')
  async read(@Param('id') id: string, @Headers('authorization') authorization?: string): Promise<Progress> {
    await requirePeer(this.settings, authorization);
    this.indexer.heardOf(id);
    return progressOf(this.database.client, id);
  }
}

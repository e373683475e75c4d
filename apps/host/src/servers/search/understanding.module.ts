import { Module } from '@nestjs/common';
import { EncoderModule } from '../../models/encoder/encoder.module.js';
import { ServersModule } from '../servers.module.js';
import { CatalogSearch } from './catalog-search.tool.js';
import { Readers } from './readers.js';
import { Trainer } from './trainer.js';

/** Tells which tools a text means, with no language model. */
@Module({
  imports: [EncoderModule, ServersModule],
  providers: [CatalogSearch, Readers, Trainer],
  exports: [Readers],
})
export class UnderstandingModule {}

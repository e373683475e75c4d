import { Module } from '@nestjs/common';
import { CorrectionsModule } from '../corrections/corrections.module.js';
import { RateImporter } from './import/rates.importer.js';
import { RateBook } from './rate-book.js';
import { listRates, removeRate, saveRate } from './rates.tools.js';

@Module({
  imports: [CorrectionsModule],
  providers: [RateBook, RateImporter, listRates, saveRate, removeRate],
})
export class RatesModule {}

import { EncoderSettings, provideSettings } from '@atrium/service';
import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module.js';
import { EncoderController } from './encoder/encoder.controller.js';
import { Encoder } from './encoder/encoder.js';
import { EncoderReadiness } from './encoder/readiness.js';
import { UsageLedger } from './usage-ledger.js';

/** Runs the sentence encoder, and counts what each person uses of the language models. */
@Module({
  imports: [PlatformModule],
  controllers: [EncoderController],
  providers: [provideSettings(EncoderSettings), Encoder, EncoderReadiness, UsageLedger],
  exports: [Encoder, EncoderReadiness, EncoderSettings, UsageLedger],
})
export class ModelsModule {}

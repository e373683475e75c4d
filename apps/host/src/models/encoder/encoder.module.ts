import { EncoderSettings } from '@atrium/service';
import { Module } from '@nestjs/common';
import { EncoderController } from './encoder.controller.js';
import { Encoder } from './encoder.js';
import { EncoderReadiness } from './readiness.js';

@Module({
  controllers: [EncoderController],
  providers: [
    { provide: EncoderSettings, useFactory: () => new EncoderSettings() },
    Encoder,
    EncoderReadiness,
  ],
  exports: [Encoder, EncoderReadiness, EncoderSettings],
})
export class EncoderModule {}

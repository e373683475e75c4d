import { EncoderSettings } from '@atrium/service';
import { Module } from '@nestjs/common';
import { Encoder } from './encoder.js';

@Module({
  providers: [{ provide: EncoderSettings, useFactory: () => new EncoderSettings() }, Encoder],
  exports: [Encoder],
})
export class EncoderModule {}

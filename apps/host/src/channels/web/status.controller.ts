import { type Status, statusSchema } from '@atrium/contracts';
import { Controller, Get } from '@nestjs/common';
import { Answers } from '../../platform/http/answers.js';
import { EncoderReadiness } from '../../models/encoder/readiness.js';

@Controller('api/status')
export class StatusController {
  constructor(private readonly encoder: EncoderReadiness) {}

  @Get()
  @Answers('Whether chat and the handbook use the sentence encoder', statusSchema)
  async read(): Promise<Status> {
    return { encoder: (await this.encoder.report()).status };
  }
}

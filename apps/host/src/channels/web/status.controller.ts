import { type Status, statusSchema } from '@atrium/contracts';
import { Controller, Get } from '@nestjs/common';
import { ApiRoute } from '../../platform/http/api-route.js';
import { EncoderReadiness } from '../../models/encoder/readiness.js';

@Controller('api/status')
export class StatusController {
  constructor(private readonly encoder: EncoderReadiness) {}

  @Get()
  @ApiRoute('Whether chat and the handbook use the sentence encoder', statusSchema)
  async read(): Promise<Status> {
    return { encoder: (await this.encoder.report()).status };
  }
}

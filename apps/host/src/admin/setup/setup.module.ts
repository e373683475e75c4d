import { Module } from '@nestjs/common';
import { ModelsModule } from '../../models/models.module.js';
import { PlatformModule } from '../../platform/platform.module.js';
import { getEncoder } from './get-encoder.tool.js';
import { getModel, getSlack } from './setup.tools.js';

/** Shows admins how the models, the encoder and Slack are set up. */
@Module({
  imports: [ModelsModule, PlatformModule],
  providers: [getEncoder, getModel, getSlack],
})
export class SetupModule {}

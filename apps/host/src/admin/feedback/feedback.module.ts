import { Module } from '@nestjs/common';
import { FeedbackController } from './feedback.controller.js';
import { listFeedback } from './list-feedback.tool.js';

/** Lets a person share a turn with the admins. */
@Module({
  controllers: [FeedbackController],
  providers: [listFeedback],
})
export class FeedbackModule {}

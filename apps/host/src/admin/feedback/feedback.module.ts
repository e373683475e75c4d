import { Module } from '@nestjs/common';
import { FeedbackController } from './feedback.controller.js';
import { ListFeedback } from './list-feedback.tool.js';

/** Lets a person share a turn with the admins. */
@Module({
  controllers: [FeedbackController],
  providers: [ListFeedback],
})
export class FeedbackModule {}

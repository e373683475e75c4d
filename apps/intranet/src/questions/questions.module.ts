import { Module } from '@nestjs/common';
import { answerQuestion } from './answer-question.tool.js';
import { askHr } from './ask-hr.tool.js';
import { listOwnRequestsTool } from './list-own-requests.tool.js';
import { listQuestions, listStaffQuestions } from './list-questions.tools.js';

@Module({ providers: [answerQuestion, askHr, listOwnRequestsTool, listQuestions, listStaffQuestions] })
export class QuestionsModule {}

import { Module } from '@nestjs/common';
import { DutiesModule } from '../duties.js';
import { HandbookModule } from '../handbook/handbook.module.js';
import { helpDeskAgenda } from './agenda.js';
import { listOwnRequestsTool } from './asking/list-own-requests.tool.js';
import { listRequests } from './asking/list-requests.tool.js';
import { openRequest } from './asking/open-request.tool.js';
import { rateRequest } from './asking/rate.tool.js';
import { replyToRequest } from './asking/reply.tool.js';
import { answerRequest, noteRequest } from './handling/answer.tools.js';
import { getFigures } from './handling/figures.tool.js';
import { assignRequest, moveRequest } from './handling/hand-over.tools.js';
import { listInbox } from './handling/inbox.tool.js';
import { publishAnswer } from './handling/publish.tool.js';
import { HelpDeskPersonalData } from './personal-data.js';
import { answerQuestion } from './questions/answer-question.tool.js';
import { askHr } from './questions/ask-hr.tool.js';
import { listQuestions, listStaffQuestions } from './questions/list-questions.tools.js';
import { Calendars } from './queues/calendars.js';
import { Handlers } from './queues/handlers.js';
import { listQueues, removeQueue, saveQueue } from './queues/queue.tools.js';
import { Teams } from './queues/teams.js';
import { Attachments } from './requests/attachments.js';
import { Deadlines } from './requests/deadlines.js';
import { Desk } from './requests/desk.js';
import { findRequests } from './requests/find-requests.tool.js';
import { getRequest } from './requests/get-request.tool.js';
import { Notices } from './requests/notices.js';
import { closeRequest, reopenRequest } from './requests/status.tools.js';
import { Upkeep } from './requests/upkeep.js';
import { Dispatch } from './routing/dispatch.js';
import { Router } from './routing/router.js';

const services = [
  Attachments,
  Calendars,
  Deadlines,
  Desk,
  Dispatch,
  Handlers,
  HelpDeskPersonalData,
  Notices,
  Router,
  Teams,
  Upkeep,
];
const forAskers = [openRequest, listRequests, listOwnRequestsTool, replyToRequest, rateRequest];
const forBoth = [findRequests, getRequest, closeRequest, reopenRequest, helpDeskAgenda];
const forHandlers = [
  listInbox,
  answerRequest,
  noteRequest,
  assignRequest,
  moveRequest,
  publishAnswer,
  getFigures,
];
const forQueues = [listQueues, saveQueue, removeQueue];
const forQuestions = [askHr, answerQuestion, listQuestions, listStaffQuestions];

@Module({
  imports: [DutiesModule, HandbookModule],
  providers: [...services, ...forAskers, ...forBoth, ...forHandlers, ...forQueues, ...forQuestions],
  exports: [Deadlines, Handlers],
})
export class HelpDeskModule {}

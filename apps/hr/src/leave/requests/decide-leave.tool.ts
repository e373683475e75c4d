import { decisionInput, defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { LeaveDecisions } from './leave-decisions.js';
import { DECIDE_LEAVE } from './leave-news.js';
import { requestMessages } from './messages.js';
import { presentVerdict } from './request-card.js';
import { type LeaveRequest, requestSchema } from './stored-request.js';
import { decideLeavePhrases } from './decide-leave.phrases.js';

const definition = defineTool({
  name: DECIDE_LEAVE,
  title: requestMessages.decideTitle(),
  description:
    "Approves or rejects one pending leave request of someone whose approver the user is. HR may decide anyone's. " +
    'Nobody decides their own.',
  permission: ['manager', 'delegate', 'hr'],
  effect: 'change',
  examples: {
    en: [
      'Approve a leave request',
      'Approve the vacation that Sam asked for',
      'Reject her time off request',
      'Grant his day off',
      'Decline the leave for next week',
      'Sign off the holiday request from my report',
      'Turn down that PTO request',
      'Accept the pending leave',
    ],
    zh: [
      '批准请假申请',
      '同意小王的年假',
      '驳回她的休假申请',
      '他的假我批了',
      '这个请假不同意',
      '通过下属的请假单',
      '拒绝下周的那个休假申请',
      '审批通过这条请假',
    ],
    pl: [
      'Zatwierdź wniosek urlopowy',
      'Zaakceptuj urlop Ani',
      'Odrzuć jego wniosek o urlop',
      'Zgadzam się na jej dzień wolny',
      'Nie zgadzam się na ten urlop',
      'Zatwierdź wolne mojemu pracownikowi',
      'Odmów urlopu na przyszły tydzień',
      'Akceptuję oczekujący wniosek o urlop',
    ],
  },
  phrases: decideLeavePhrases,
  input: z.object(decisionInput),
  output: requestSchema,
  resolved: ({ revision }) => ({ revision }),
  present: (request, { preview }) => presentVerdict(request, preview),
});

@Injectable()
export class DecideLeaveTool {
  constructor(private readonly decisions: LeaveDecisions) {}

  @Tool(definition)
  run(input: InputOf<typeof definition>, context: Context): Promise<LeaveRequest> {
    return this.decisions.decide(context, input);
  }
}

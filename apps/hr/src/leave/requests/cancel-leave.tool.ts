import { defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { requestIdField } from '../fields.js';
import { LeaveDecisions } from './leave-decisions.js';
import { requestMessages } from './messages.js';
import { presentVerdict } from './request-card.js';
import { type LeaveRequest, requestSchema } from './stored-request.js';

const definition = defineTool({
  name: 'hr_cancel_leave',
  title: requestMessages.cancelTitle(),
  description:
    'Cancels a pending or approved leave request and gives its days back. Leave that has already been taken ' +
    "can be cancelled only by the person's approver or HR.",
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Cancel my leave',
      'Withdraw my vacation request',
      'I no longer need Friday off',
      'Call off my holiday in August',
      'Delete the time off I asked for',
      'I am not taking that leave after all',
      'Take back my PTO request',
      'Remove my day off next week',
      'Cancel the sick day I logged',
    ],
    zh: [
      '撤销我的请假',
      '取消下周的年假',
      '周五的假我不请了',
      '把休假申请撤回来',
      '我不休假了，帮我销假',
      '删掉我提交的请假单',
      '八月的假期取消吧',
      '病假登记错了，撤销掉',
    ],
    pl: [
      'Anuluj mój urlop',
      'Wycofaj mój wniosek urlopowy',
      'Nie potrzebuję już wolnego w piątek',
      'Odwołaj mój urlop w sierpniu',
      'Rezygnuję z urlopu',
      'Jednak nie biorę wolnego',
      'Usuń mój wniosek o dzień wolny',
      'Cofnij zgłoszone zwolnienie',
    ],
  },
  input: z.object({ id: requestIdField }),
  output: requestSchema,
  present: (request, { preview }) => presentVerdict(request, preview),
});

@Injectable()
export class CancelLeaveTool {
  constructor(private readonly decisions: LeaveDecisions) {}

  @Tool(definition)
  async run({ id }: InputOf<typeof definition>, context: Context): Promise<LeaveRequest> {
    const request = await this.decisions.cancel(context, id);
    const { employee, from, to, type, half, note } = request;
    if (employee.id === context.caller.employeeId)
      context.undoWith('hr_request_leave', { from, to, type, half, note });
    return request;
  }
}

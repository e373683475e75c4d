import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { HALVES } from '../charge.js';
import { halfChoices, requestIdField, typeField, wishInput } from '../fields.js';
import { messages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { requestMessages } from './messages.js';
import { plannedRequestSchema } from './plan.js';
import { plannedCard, stepButtons, summaryOf, termsOf } from './request-card.js';
import { requestSchema } from './stored-request.js';
import { changeLeavePhrases } from './change-leave.phrases.js';

const definition = defineTool({
  name: 'hr_change_leave',
  title: requestMessages.changeTitle(),
  description:
    "Moves, shortens or extends one of the user's existing leave requests, or changes its type or note. " +
    'What is left out stays. Approved leave needs approval again, unless it only gets shorter.',
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Change the dates of my leave',
      'Move my day off to next Thursday',
      'Reschedule my vacation to 10 to 14 August',
      'Extend my leave by a few days',
      'Shorten my holiday, I am coming back early',
      'Edit the leave request I sent',
      'Postpone my time off to the week after',
      'I put the wrong dates in my vacation request',
      'Amend my PTO request',
    ],
    zh: [
      '修改我的请假日期',
      '把我的假改到下周四',
      '年假改期到8月10日至14日',
      '我想延长休假',
      '我要提前回来上班，把假期缩短',
      '请假单的日期填错了，改一下',
      '把休假往后推一周',
      '调整一下已提交的请假申请',
    ],
    pl: [
      'Zmień termin mojego urlopu',
      'Przenieś mój dzień wolny na przyszły czwartek',
      'Przełóż urlop na 10–14 sierpnia',
      'Chcę przedłużyć urlop',
      'Skróć mój urlop, wracam wcześniej',
      'Popraw daty w moim wniosku urlopowym',
      'Przesuń moje wolne o tydzień',
      'Edytuj złożony wniosek o urlop',
    ],
  },
  phrases: changeLeavePhrases,
  input: z.object({
    id: requestIdField,
    from: wishInput.from.optional(),
    to: wishInput.to.optional(),
    type: typeField.optional(),
    half: field
      .custom('choice', z.enum([...HALVES, 'whole']))(messages.half(), 'The part of a single day', {
        choices: [...halfChoices, { value: 'whole', label: requestMessages.wholeDay() }],
      })
      .optional(),
    note: wishInput.note,
  }),
  output: plannedRequestSchema.extend({ earlier: requestSchema }),
  terms: (request) => ({ ...termsOf(request), revision: request.revision }),
  present: (request, { preview }) => ({
    text: (preview ? requestMessages.proposeChange : requestMessages.changed)({
      summary: summaryOf(request),
      status: request.status,
    }),
    card: {
      ...plannedCard(request, preview, [
        { label: requestMessages.before(), value: summaryOf(request.earlier) },
      ]),
      followUps: stepButtons(request),
    },
  }),
});

@Injectable()
export class ChangeLeaveTool {
  constructor(private readonly requests: LeaveRequests) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const request = await this.requests.change(context, input);
    const { id, from, to, type, half = 'whole', note } = request.earlier;
    // No call takes a note away.
    if (note || !request.note) context.undoWith(definition.name, { id, from, to, type, half, note });
    return request;
  }
}

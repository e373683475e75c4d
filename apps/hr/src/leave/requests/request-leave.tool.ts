import { defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownRecord } from '../../people/find-employee.js';
import { wishInput } from '../fields.js';
import { dayCount, messages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { datesOf } from './messages.js';
import { type PlannedRequest, plannedRequestSchema } from './plan.js';
import { requestLeavePhrases } from './request-leave.phrases.js';
import { plannedCard, stepButtons, termsOf } from './request-card.js';

const definition = defineTool({
  name: 'hr_request_leave',
  title: messages.requestTitle(),
  description:
    'Requests leave or reports sickness, for the user only. Give the whole period: the server leaves out ' +
    'weekends and public holidays, and checks the balance.',
  permission: 'signed-in',
  effect: 'add',
  examples: {
    en: [
      'Request leave for next Friday',
      'I would like to take 3 to 7 August off',
      'Book annual leave from Monday to Wednesday',
      'Can I have tomorrow off?',
      'I need a day off on Thursday',
      'Put in a vacation request for next week',
      'Apply for unpaid leave on 12 June',
      'Take a half day on Tuesday afternoon',
      'I am ill and cannot come to work today',
      'Call in sick for tomorrow',
      'Log a sick day for yesterday',
      'Submit PTO for 20 July',
      'I am going on holiday from 6 to 10 July',
      'I want some time off next Monday',
      'Let work know that I will be on holiday from 2 to 4 June',
      'How do I request time off?',
      'I need to make a vacation request',
      'Help me ask for some days off',
      'I want to use my PTO on 12 and 13 May',
      'Schedule my vacation for the second week of June',
      'Is it possible to put in for leave on 9 April?',
      'How can I get vacation time?',
      'Set up a PTO request from 2 to 6 November',
    ],
    zh: [
      '我想下周五请一天年假',
      '帮我请假，8月3日到7日',
      '申请下周的年休假',
      '明天想休息一天',
      '周二下午请半天假',
      '我今天生病了，去不了公司',
      '身体不舒服，明天请病假',
      '补一下昨天的病假',
      '6月12日请事假',
      '提交一个休假申请，周四到周五',
      '后天我要休假',
      '家里有事，周三请个假',
      '从下周二开始休三天假',
      '怎么申请休假',
      '我要请假',
    ],
    pl: [
      'Złóż wniosek o urlop na przyszły piątek',
      'Chciałbym wziąć wolne od 3 do 7 sierpnia',
      'Poproszę o urlop wypoczynkowy w przyszłym tygodniu',
      'Czy mogę mieć jutro wolne?',
      'Potrzebuję dnia wolnego w czwartek',
      'Biorę pół dnia urlopu we wtorek po południu',
      'Jestem dziś chory i nie przyjdę do pracy',
      'Zgłoś L4 od poniedziałku do środy',
      'Jestem chora, zostaję jutro w domu',
      'Wpisz mi urlop bezpłatny na 12 czerwca',
      'Idę na urlop od 6 do 10 lipca',
      'Zaplanuj mi urlop na 20 lipca',
      'Chcę wolne w poniedziałek',
      'Jak złożyć wniosek urlopowy?',
      'Źle się czuję, biorę dziś chorobowe',
    ],
  },
  phrases: requestLeavePhrases,
  input: z.object(wishInput),
  output: plannedRequestSchema,
  resolved: ({ type }) => ({ type }),
  terms: termsOf,
  present(request, { preview }) {
    const done = request.status === 'pending' ? messages.requested : messages.recorded;
    const values = { type: request.typeName, dates: datesOf(request), days: dayCount(request.days) };
    return {
      text: (preview ? messages.proposed : done)(values),
      card: { ...plannedCard(request, preview), followUps: stepButtons(request) },
    };
  },
});

@Injectable()
export class RequestLeaveTool {
  constructor(private readonly requests: LeaveRequests) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<PlannedRequest> {
    const request = await this.requests.create(context, await ownRecord(context), input);
    context.undoWith('hr_cancel_leave', { id: request.id });
    return request;
  }
}

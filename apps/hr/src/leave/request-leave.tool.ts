import { defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { HALVES } from './charge.js';
import { DEFAULT_TYPE, leaveTypeChoices } from './leave-types.js';
import { messages } from './messages.js';
import { presentRequest } from './request-card.js';
import { type LeaveRequest, leaveRequestSchema, requestLeave } from './request-leave.js';

const halfChoices = [
  {
    value: 'morning',
    label: messages.morning(),
    words: ['before noon', '上午', '早上', 'rano', 'przed południem', 'przedpołudnie'],
  },
  {
    value: 'afternoon',
    label: messages.afternoon(),
    words: ['after lunch', '下午', 'po południu', 'popołudnie'],
  },
];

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
    ],
  },
  input: z.object({
    from: field.date(messages.from(), 'The first day, YYYY-MM-DD', { direction: 'future' }),
    to: field.date(messages.to(), 'The last day, included. For one day, the same as from.', {
      direction: 'future',
      endOf: 'from',
    }),
    type: field
      .choice(messages.type(), 'The type of leave', { choices: leaveTypeChoices, fallback: DEFAULT_TYPE })
      .default(DEFAULT_TYPE),
    half: field
      .custom('choice', z.enum(HALVES))(messages.half(), 'Only for half of a single day', {
        choices: halfChoices,
      })
      .optional(),
    note: field.longText(messages.note(), 'A note for the approver, only if the user gave one').optional(),
  }),
  output: leaveRequestSchema,
  resolved: ({ type }) => ({ type }),
  // What is left afterwards is no term: another request may change it between the preview and the yes.
  terms: ({ type, from, to, half, note, dates, status }) => ({ type, from, to, half, note, dates, status }),
  present: (request, { preview }) => presentRequest(request, preview),
});

@Injectable()
export class RequestLeaveTool {
  @Tool(definition)
  run(input: InputOf<typeof definition>, context: Context): Promise<LeaveRequest> {
    return requestLeave(context, input);
  }
}

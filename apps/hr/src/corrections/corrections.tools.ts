import { decisionInput, defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages as common } from '../organisation/messages.js';
import { findEmployee } from '../people/find-employee.js';
import { messages as people } from '../people/messages.js';
import { correctionSchema, type CorrectionView, presentCorrection } from './correction-view.js';
import { Corrections, DECIDE_TOOL } from './corrections.js';
import { messages } from './messages.js';
import {
  correctAttendancePhrases,
  decideCorrectionPhrases,
  requestCorrectionPhrases,
  withdrawCorrectionPhrases,
} from './corrections.phrases.js';

const wish = {
  date: field.date(common.date(), 'The working day. A night shift counts on the day that it began.', {
    direction: 'past',
  }),
  clockIn: field
    .time(messages.clockIn(), 'HH:mm at which work began. Leave out if that punch is right.')
    .optional(),
  clockOut: field
    .time(messages.clockOut(), 'HH:mm at which work ended. Leave out if that punch is right.', {
      endOf: 'clockIn',
    })
    .optional(),
};
const shown = { output: correctionSchema, present: presentCorrection };

const request = defineTool({
  name: 'hr_request_correction',
  title: messages.request(),
  description:
    "Asks the user's manager to correct one day's attendance after a forgotten or wrong punch, with the " +
    'time at which work really began or ended. Asking again for a day replaces the earlier request.',
  permission: ['employee'],
  effect: 'add',
  examples: {
    en: [
      'Correct my attendance for yesterday: I worked from 9:00 to 17:00',
      'I forgot to clock out yesterday, I left at 17:30',
      'I forgot to clock in on Monday, I arrived at 8:55',
      'Add a missing punch for Friday',
      'Request an attendance correction',
      'Fix my clock-in time for this morning',
      'I was marked absent on Thursday but I was at work',
      'The badge reader was broken, please amend my timesheet',
      'Submit a missed punch request',
    ],
    zh: [
      '帮我补昨天的卡，9:00 上班，17:00 下班',
      '昨天下班忘记打卡了，17:30 走的',
      '周一早上忘打卡，8:55 到的',
      '我要申请补卡',
      '补一下周五的下班卡',
      '更正我今天的上班打卡时间',
      '周四被记成缺勤了，其实我来了',
      '打卡机坏了，帮我补签',
    ],
    pl: [
      'Skoryguj moją wczorajszą obecność: praca od 9:00 do 17:00',
      'Zapomniałem wczoraj odbić wyjście, wyszedłem o 17:30',
      'W poniedziałek nie odbiłam wejścia, przyszłam o 8:55',
      'Dodaj brakujące odbicie za piątek',
      'Złóż wniosek o korektę czasu pracy',
      'Popraw godzinę mojego dzisiejszego wejścia',
      'Mam nieobecność w czwartek, a byłem w pracy',
      'Czytnik nie działał, uzupełnij moją ewidencję',
    ],
  },
  phrases: requestCorrectionPhrases,
  input: z.object({ ...wish, reason: field.text(messages.reason(), 'Why, if the user said').optional() }),
  ...shown,
});

const decide = defineTool({
  name: DECIDE_TOOL,
  title: messages.decide(),
  description: "Approves or rejects someone's attendance correction.",
  permission: ['manager', 'delegate', 'hr'],
  effect: 'change',
  examples: {
    en: [
      'Approve the attendance correction',
      'Reject that punch correction',
      "Accept Agata's missed punch request",
      'Decline the timesheet correction',
      'Sign off the clock-out fix',
      "Turn down Bartosz's attendance correction",
      'Approve the forgotten clock-in',
      'Deny the request to change the punch',
    ],
    zh: [
      '批准这条补卡申请',
      '驳回补卡',
      '同意他的补卡',
      '不同意这个考勤更正',
      '通过下属的补签申请',
      '拒绝她的补卡申请',
      '把那条漏打卡申请批了',
      '审批补卡单',
    ],
    pl: [
      'Zatwierdź korektę obecności',
      'Odrzuć tę korektę odbicia',
      'Zaakceptuj korektę czasu pracy Agaty',
      'Odmów poprawki w ewidencji',
      'Akceptuję brakujące odbicie Bartosza',
      'Odrzucam wniosek o korektę',
      'Zatwierdź poprawioną godzinę wyjścia',
      'Rozpatrz korektę wejścia',
    ],
  },
  phrases: decideCorrectionPhrases,
  input: z.object(decisionInput),
  resolved: ({ revision }) => ({ revision }),
  ...shown,
});

const withdraw = defineTool({
  name: 'hr_withdraw_correction',
  title: messages.withdrawTitle(),
  description: "Withdraws the user's own attendance correction while it waits.",
  permission: ['employee'],
  effect: 'change',
  atriumOnly: true,
  examples: {
    en: ['Withdraw my attendance correction', 'Take back my punch correction'],
    zh: ['撤回我的补卡申请', '取消补卡'],
    pl: ['Wycofaj moją korektę obecności', 'Anuluj korektę odbicia'],
  },
  phrases: withdrawCorrectionPhrases,
  input: z.object({ id: field.record(messages.correction(), 'Its id', { listedBy: 'hr_list_corrections' }) }),
  ...shown,
});

const correct = defineTool({
  name: 'hr_correct_attendance',
  title: messages.correct(),
  description:
    "Corrects one day of someone else's attendance at once, such as a missing punch, and tells them.",
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  examples: {
    en: [
      "Correct an employee's punches for them",
      "Fix Colin's missing punch, he left at 17:00",
      "Enter Nora's clock-in on her behalf",
    ],
    zh: ['代员工更正打卡', '替小沪补上他的下班卡', '直接修改她的考勤'],
    pl: [
      'Popraw odbicia za pracownika',
      'Uzupełnij Colinowi brakujące odbicie, wyszedł o 17:00',
      'Wpisz Norze godzinę wejścia',
    ],
  },
  phrases: correctAttendancePhrases,
  input: z.object({
    employee: field.employee(people.employee(), 'An email, staff number or name'),
    ...wish,
    reason: field.text(messages.reason(), 'The person sees it'),
  }),
  ...shown,
});

@Injectable()
export class CorrectionTools {
  constructor(private readonly corrections: Corrections) {}

  @Tool(request)
  request(input: InputOf<typeof request>, context: Context): Promise<CorrectionView> {
    return this.corrections.request(context, input);
  }

  @Tool(decide)
  decide(input: InputOf<typeof decide>, context: Context): Promise<CorrectionView> {
    return this.corrections.decide(context, input);
  }

  @Tool(withdraw)
  withdraw({ id }: InputOf<typeof withdraw>, context: Context): Promise<CorrectionView> {
    return this.corrections.withdraw(context, id);
  }

  @Tool(correct)
  async correct(input: InputOf<typeof correct>, context: Context): Promise<CorrectionView> {
    const employee = await findEmployee(context, { records: 'time', tool: correct.name, input });
    return this.corrections.correct(context, employee, input);
  }
}

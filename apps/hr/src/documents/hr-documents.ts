import { hasRole } from '@atrium/contracts';
import { type AnsweredPrompt, compact, field, Prompt, Resource } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { messages as attendanceMessages } from '../attendance/messages.js';
import { monthAt } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import type { Context } from '../db.js';
import { messages as holidayMessages } from '../holidays/messages.js';
import { isObserved, officeCalendar } from '../holidays/office-calendar.js';
import { loadOffices, officeField } from '../organisation/offices.js';
import { messages } from './messages.js';

@Injectable()
export class HrDocuments {
  @Resource({
    name: 'hr_offices',
    uri: 'hr://offices',
    title: common.offices(),
    description: "The company's offices, each with its code, time zone, currency and this year's calendar.",
    mimeType: 'application/json',
    permission: 'signed-in',
  })
  async offices(_variables: Record<string, string>, { db, now }: Context): Promise<string> {
    const offices = (await loadOffices(db)).map(({ code, name, timeZone, currency, holidayRegion }) => ({
      code,
      name,
      timeZone,
      currency,
      holidayRegion,
      calendar: `hr://calendars/${encodeURIComponent(code)}/${now.year}`,
    }));
    return JSON.stringify({ offices });
  }

  @Resource({
    name: 'hr_calendar',
    uri: 'hr://calendars/{office}/{year}',
    variables: { office: officeField('Its code'), year: field.year(holidayMessages.holidays(), 'The year') },
    title: holidayMessages.holidays(),
    description: "One year of an office's public holidays, company days off and make-up working days.",
    mimeType: 'application/json',
    permission: 'signed-in',
  })
  async calendar(
    { office: code, year = '' }: Record<string, string>,
    { db, caller }: Context,
  ): Promise<string | undefined> {
    const office = (await loadOffices(db)).find((one) => one.code === code);
    if (!office || !/^(19|20|21)\d\d$/.test(year)) return undefined;
    const days = (await officeCalendar(office, Number(year), caller.locale)).filter(isObserved);
    return JSON.stringify({ office: office.name, year: Number(year), days });
  }

  @Prompt({
    name: 'hr_my_week',
    title: messages.myWeek(),
    description: "Asks for this week's working hours, holidays, remote days and leave.",
    permission: ['employee'],
    input: z.object({}),
  })
  myWeek(_input: object, { now }: Context): AnsweredPrompt {
    const monday = now.toPlainDate().subtract({ days: now.dayOfWeek - 1 });
    const week = { from: monday.toString(), to: monday.add({ days: 6 }).toString() };
    return {
      text: messages.myWeekRequest(week),
      reads: ['hr_get_schedule', 'hr_list_absences'].map((tool) => ({ tool, arguments: week })),
    };
  }

  @Prompt({
    name: 'hr_month_end_check',
    title: messages.monthEnd(),
    description: 'Asks for the absences, missing punches and open requests to settle before a month closes.',
    permission: ['employee'],
    input: z.object({
      month: field.month(attendanceMessages.month(), 'YYYY-MM. By default this month.').optional(),
    }),
  })
  monthEnd(input: { month?: string }, { now, caller }: Context): AnsweredPrompt {
    const month = input.month ?? monthAt(now);
    const manager = hasRole(caller, 'manager');
    return {
      text: messages.monthEndRequest({ month, manager }),
      reads: compact([
        { tool: 'hr_get_attendance', arguments: { month } },
        { tool: 'hr_list_leave', arguments: { status: 'pending' } },
        manager && { tool: 'hr_get_team_calendar', arguments: { month } },
        manager && { tool: 'approvals_list', arguments: {} },
      ]),
    };
  }
}

import { button, defineTool, facts, field, type FollowUpDraft, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { MINUTE_MS, timeWithOffset } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../calendar/history.js';
import { messages as common } from '../common/messages.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { addPunches } from './add-punches.js';
import { duration } from './attendance-card.js';
import { clockTimes } from './attendance.js';
import { clockExamples } from './clock.examples.js';
import { judgeDaysOf, type JudgedDay, notEmployed } from './judged-days.js';
import { messages } from './messages.js';
import { workedMinutes } from './punches.js';
import { refuse } from './refusals.js';

const direction = z.enum(['in', 'out']);
const WORDS = {
  in: [
    'clock me in',
    'punch in',
    'punch me in',
    'check in',
    'check me in',
    'arrived',
    'starting',
    '上班',
    '签到',
    '到公司',
    'wejście',
    'zaczynam',
    'początek',
    'rozpoczęcie',
  ],
  out: [
    'clock me out',
    'punch out',
    'punch me out',
    'check out',
    'check me out',
    'leaving',
    'done',
    '下班',
    '签退',
    'wyjście',
    'wychodzę',
    'kończę',
    'koniec',
  ],
};

export const clock = defineTool({
  name: 'hr_clock',
  title: messages.clock(),
  description: 'Clocks the user in or out, at this moment. For any other time use hr_request_correction.',
  permission: ['employee'],
  effect: 'add',
  ...clockExamples,
  input: z.object({
    direction: field
      .custom('choice', direction)(messages.direction(), 'By default whichever comes next', {
        choices: direction.options.map((value) => ({ value, label: messages[value](), words: WORDS[value] })),
      })
      .optional(),
  }),
  output: z.object({
    direction,
    date: z.string(),
    at: z.string(),
    workedMinutes: z.number(),
    lacksClockIn: z.boolean(),
  }),
  resolved: (punch) => ({ direction: punch.direction }),
  terms: (punch) => [punch.direction, punch.date],
  present: (punch, { preview }) => {
    const about = { direction: punch.direction, time: format.time(punch.at) };
    const blocks = [
      facts([
        [common.date(), format.date(punch.date)],
        [messages.time(), preview ? messages.onConfirming() : about.time],
        [messages.worked(), punch.workedMinutes > 0 ? duration(punch.workedMinutes) : null],
      ]),
    ];
    if (punch.lacksClockIn) blocks.push(note(messages.noClockIn(), 'warning'));
    return {
      text: preview ? messages.toClock(about) : messages.clocked(about),
      card: {
        title: messages[punch.direction](),
        blocks,
        followUps: punch.lacksClockIn ? [correct(punch.date)] : [],
      },
    };
  },
  async run(input, context) {
    const { db, confirmedAt } = context;
    const employee = await ownRecord(context);
    await lockEmployee(db, employee.id);
    // In whole seconds, as a file has them, so that an export does not import back as a second punch.
    const [today, at] = [
      todayOf(employee, confirmedAt),
      confirmedAt.epochMilliseconds - confirmedAt.millisecond,
    ];
    const around = { from: today.subtract({ days: 1 }), to: today.add({ days: 1 }) };
    const days = await judgeDaysOf(context, employee, around);
    const judged = days.find(({ window }) => window.start <= at && at < window.end);
    if (!judged) throw notEmployed(today);

    // A yes that had to wait may find later punches on record.
    const earlier = judged.punches.filter((punch) => punch <= at);
    const next = earlier.length % 2 === 0 ? 'in' : 'out';
    const chosen = input.direction ?? next;
    refuseRepeat(judged, earlier.at(-1), chosen === next ? undefined : chosen, at);
    await addPunches(db, [{ employeeId: employee.id, at: new Date(at) }]);
    return {
      direction: chosen,
      date: judged.day.date.toString(),
      at: timeWithOffset(confirmedAt.withTimeZone(judged.day.office.timeZone)),
      workedMinutes: workedMinutes([...earlier, at], judged.day),
      lacksClockIn: chosen !== next,
    };
  },
});

function correct(date: string): FollowUpDraft {
  return button(messages.correctDay({ date: format.date(date) }), 'hr_request_correction', { date });
}

function refuseRepeat(
  { day, punches }: JudgedDay,
  last: number | undefined,
  outOfTurn: string | undefined,
  at: number,
): void {
  if (outOfTurn && last !== undefined) {
    throw refuse.alreadyClocked(
      {
        direction: outOfTurn,
        time: clockTimes([last], day.office.timeZone).join(''),
      },
      { alternatives: [correct(day.date.toString())] },
    );
  }
  if (punches.some((punch) => Math.abs(at - punch) < MINUTE_MS)) throw refuse.tooSoon();
}

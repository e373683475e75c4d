import { canonicalJson, required } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fold } from '@atrium/tabular';
import type { Shift } from '../../calendar/history.js';
import { minutesOf } from '../../calendar/shifts.js';
import { messages as common } from '../../common/messages.js';
import type { Context } from '../../db.js';
import { createSchedule, loadSchedules, type Schedule, usualSchedule } from '../../schedules/schedules.js';
import { describeWeek, readWeek, WEEKDAYS, weekOf } from '../../schedules/week.js';
import { messages as peopleMessages } from '../messages.js';
import { SKIP } from '../staff.js';
import { type EmployeeRow, type EmployeeRun, invalidRow } from './employee-file.js';
import { messages } from './messages.js';
import { statusesIn } from './row-values.js';
import { type Pattern, patternIn } from './working-pattern.js';

type Values = EmployeeRow['values'];
export type Week = Pick<Schedule, 'id' | 'name' | 'shifts'>;

/** All that a row says of someone's week. */
interface Wish extends Pattern {
  /** Of full time, if it is less. */
  share?: number;
}

/** France's full week, the shortest that is common. */
const FULL_MINUTES = 35 * 60;
const FULL_DAYS = 5;
const NEAR = 0.06;
const LONGEST_LUNCH_MINUTES = 120;

const minutesIn = (shifts: Shift[]): number => shifts.reduce((sum, shift) => sum + minutesOf(shift), 0);
const daysOf = (shifts: Shift[]): number[] => shifts.map(({ weekday }) => weekday).toSorted((a, b) => a - b);
const isSameWeek = (one: Shift[], other: Shift[]): boolean =>
  canonicalJson(weekOf(one)) === canonicalJson(weekOf(other));

/** A list gives the hours from arriving to leaving, and seldom the lunch break. */
const withoutLunch = (shift: Shift): Shift =>
  shift.endMinute - shift.startMinute - minutesOf(shift) <= LONGEST_LUNCH_MINUTES
    ? { ...shift, breaks: [] }
    : shift;

function timeIn(values: Values): Pattern['time'] {
  const statuses = statusesIn(values);
  return (['partTime', 'fullTime'] as const).find((time) => statuses.includes(time));
}

/** The row's own words for the week, or nothing if it is silent on it. */
export function weekSaidIn(values: Values): Message | undefined {
  const { schedule, pattern, share, weeklyHours } = values;
  const time = timeIn(values);
  const parts = [
    schedule,
    pattern,
    share === undefined ? undefined : messages.shareOf({ share: format.number(share) }),
    weeklyHours ? messages.hoursAWeek({ hours: format.number(weeklyHours) }) : undefined,
    time && messages[time](),
  ].filter((part) => part !== undefined);
  if (parts.length === 0) return undefined;
  return (locale) => parts.map((part) => (typeof part === 'string' ? part : part(locale))).join(', ');
}

/** Finds the schedule that a row means, adds one whose days the row names, and asks where it names none. */
export class Weeks {
  private constructor(
    private readonly run: EmployeeRun,
    private readonly context: Context,
    private readonly schedules: Schedule[],
    /** For a new person whose row is silent. */
    private readonly usual: Schedule,
    private readonly full: Schedule,
  ) {}

  static async load(run: EmployeeRun, context: Context): Promise<Weeks> {
    const { id } = await usualSchedule(context.db, context.caller.locale);
    const schedules = await loadSchedules(context.db);
    const usual = required(schedules.find((schedule) => schedule.id === id));
    const full = [usual, ...schedules].find(({ shifts }) => minutesIn(shifts) >= FULL_MINUTES) ?? usual;
    return new Weeks(run, context, schedules, usual, full);
  }

  unusualName(id: string): string | undefined {
    return id === this.usual.id ? undefined : this.schedules.find((schedule) => schedule.id === id)?.name;
  }

  /** Whether the week that someone has agrees with their row. */
  suits(values: Values, held: Week): boolean {
    const names = [values.schedule, values.pattern].filter((name) => name !== undefined);
    if (names.some((name) => fold(name) === fold(held.name))) return this.fitsNamed(values, held);
    const input = this.wishIn(values);
    return !this.named(values) && input !== undefined && this.fits(input, held);
  }

  async choose({ line, values }: EmployeeRow): Promise<Week> {
    const said = weekSaidIn(values);
    if (!said) return this.usual;
    const named = this.named(values);
    if (named && this.fitsNamed(values, named)) return named;
    const { schedule } = values;
    if (!named && schedule !== undefined && !patternIn(schedule))
      throw invalidRow(common.unknown({ kind: common.schedule(), name: schedule }));

    const input = this.wishIn(values);
    if (
      input?.weekdays &&
      (input.hours || input.share || input.time !== 'partTime' || input.weekdays.length < FULL_DAYS)
    ) {
      const fitting =
        input.hours || input.share
          ? [this.full, ...this.schedules].find((each) => this.fits(input, each))
          : undefined;
      return fitting ?? this.withShifts(this.shiftsOn(input.weekdays, input));
    }
    if (input && this.fits(input, this.full)) return this.full;
    return this.ask(line, said, input);
  }

  private named({ schedule, pattern }: Values): Schedule | undefined {
    return this.schedules.find(({ name }) =>
      [schedule, pattern].some((given) => given && fold(given) === fold(name)),
    );
  }

  /** A schedule's name settles it, unless that would put a part-timer on a full week. */
  private fitsNamed(values: Values, week: Week): boolean {
    const rest = (given?: string): string | undefined =>
      given && fold(given) !== fold(week.name) ? given : undefined;
    const input = this.wishIn({ ...values, schedule: rest(values.schedule), pattern: rest(values.pattern) });
    if (!input) return true;
    if (input.weekdays || input.dayCount) return this.fits(input, week);
    return !this.isFull(week.shifts) || (input.share === undefined && input.time !== 'partTime');
  }

  /** Nothing if the row has words for the week that are not understood. */
  private wishIn(values: Values): Wish | undefined {
    const patterns = [values.schedule, values.pattern].flatMap((text) => {
      const isAName = this.schedules.some(({ name }) => fold(name) === fold(text ?? ''));
      return text === undefined ? [] : [patternIn(text) ?? (isAName ? {} : undefined)];
    });
    if (patterns.includes(undefined)) return undefined;
    const given = <Part extends keyof Pattern>(part: Part): Pattern[Part] | undefined =>
      patterns.findLast((pattern) => pattern?.[part] !== undefined)?.[part];
    const minutes = (values.weeklyHours ?? 0) * 60;
    const byHours =
      minutes > 0 ? (minutes >= FULL_MINUTES ? 1 : minutes / minutesIn(this.full.shifts)) : undefined;
    const share = values.share ?? byHours;
    const isLess = share !== undefined && share < 1 - NEAR;
    const times = [timeIn(values), ...patterns.map((pattern) => pattern?.time)];
    const isFull = times.includes('fullTime') || share !== undefined;
    return {
      weekdays: given('weekdays'),
      hours: given('hours'),
      dayCount: given('dayCount'),
      // An FTE of 0 is how systems mark casual staff.
      share: isLess && share > 0 ? share : undefined,
      time: isLess || times.includes('partTime') ? 'partTime' : isFull ? 'fullTime' : undefined,
    };
  }

  private isFull(shifts: Shift[]): boolean {
    return minutesIn(shifts) >= Math.min(FULL_MINUTES, minutesIn(this.full.shifts));
  }

  private fits({ weekdays, hours, dayCount, share, time }: Wish, { shifts }: Week): boolean {
    if (weekdays && hours) {
      const wanted = this.shiftsOn(weekdays, { hours });
      return isSameWeek(shifts, wanted) || isSameWeek(shifts.map(withoutLunch), wanted);
    }
    if (weekdays && String(weekdays) !== String(daysOf(shifts))) return false;
    if (dayCount && dayCount !== shifts.length) return false;
    if (share) {
      const shares = [minutesIn(shifts) / minutesIn(this.full.shifts), shifts.length / FULL_DAYS];
      return shares.some((each) => Math.abs(each - share) < NEAR);
    }
    if (time === 'fullTime') return weekdays !== undefined || this.isFull(shifts);
    return time === undefined || !this.isFull(shifts);
  }

  /** Full days, unless the share needs days of another length. */
  private shiftsOn(weekdays: number[], { hours, share }: Wish): Shift[] {
    const names = WEEKDAYS.filter((_name, at) => weekdays.includes(at + 1));
    if (hours) return readWeek(Object.fromEntries(names.map((name) => [name, hours])));
    const { shifts } = this.full;
    const longest = required(shifts.toSorted((a, b) => minutesOf(b) - minutesOf(a))[0]);
    const { startMinute } = longest;
    if (!share || Math.abs(weekdays.length / FULL_DAYS - share) < NEAR)
      return weekdays.map((weekday) => ({
        ...(shifts.find((each) => each.weekday === weekday) ?? longest),
        weekday,
      }));
    const minutes = Math.round((share * minutesIn(shifts)) / weekdays.length);
    if (minutes > 12 * 60) throw invalidRow(messages.tooFewDays());
    return weekdays.map((weekday) => ({ weekday, startMinute, endMinute: startMinute + minutes }));
  }

  private async withShifts(shifts: Shift[]): Promise<Schedule> {
    const known = [this.full, ...this.schedules].find((each) => isSameWeek(each.shifts, shifts));
    if (known) return known;
    const week = weekOf(shifts);
    const name = describeWeek(week)(this.context.caller.locale);
    if (this.schedules.some((each) => each.name === name)) throw invalidRow(common.nameTaken({ name }));
    const { graceMinutes } = this.full;
    const schedule = await createSchedule(this.context.db, { name, graceMinutes, shifts: readWeek(week) });
    this.schedules.push(schedule);
    this.run.note(messages.newSchedule({ name }));
    return schedule;
  }

  /** Leave and absences are counted by the days of the week, and a share does not say which those are. */
  private async ask(line: number, said: Message, input: Wish | undefined): Promise<Schedule> {
    const share = input?.share;
    const counts = input?.dayCount
      ? [input.dayCount]
      : share
        ? [Math.ceil(share * FULL_DAYS - NEAR) || 1, FULL_DAYS]
        : [];
    const drafts = [...new Set(counts)].map((count) =>
      this.shiftsOn(
        Array.from({ length: count }, (_, day) => day + 1),
        { share },
      ),
    );
    const offered = [
      ...drafts.map((shifts) => ({
        value: `${shifts.length}-days`,
        label: describeWeek(weekOf(shifts)),
        shifts,
      })),
      ...this.schedules.map(({ name, shifts }) => ({
        value: name,
        label: messages.scheduleWith({ name, week: describeWeek(weekOf(shifts)) }),
        shifts,
      })),
    ];
    const answer = this.run.ask({
      parameter: `schedule:${said('en')}`,
      question: messages.whichWeek({ line, said }),
      options: [
        ...offered.map(({ value, label }) => ({ value, label })),
        { value: SKIP, label: peopleMessages.rejectThose() },
      ],
    });
    const chosen = offered.find(({ value }) => value === answer);
    if (!chosen) throw invalidRow(messages.noWeek({ said }));
    return this.schedules.find(({ name }) => name === answer) ?? this.withShifts(chosen.shifts);
  }
}

import type { Arguments } from '@atrium/contracts';
import { type DemoPerson, demoPeople, Random } from '@atrium/demo-company';
import type { Temporal } from '@atrium/time';
import type { Cluster } from '../cluster.js';
import { type Journal, markOf } from './journal.js';
import { Person } from './person.js';

/** A write, given the mark that its arguments must hold. */
type Wish = [who: Person, tool: string, input: (mark: string) => Arguments];

const DAYS_AHEAD = { first: 14, last: 200 };
const DOUBLE_CLICKS = 0.2;
const SECOND_THOUGHTS = 0.05;

/** The weekdays on which rooms are booked and leave is taken. They lie in one year, so that no leave is carried over. */
export function daysOfRun(start: Temporal.Instant): Temporal.PlainDate[] {
  const { first, last } = DAYS_AHEAD;
  const today = start.toZonedDateTimeISO('UTC').toPlainDate();
  const { year } = today.add({ days: (first + last) / 2 });
  return Array.from({ length: last - first }, (_, index) => today.add({ days: first + index })).filter(
    (day) => day.year === year && day.dayOfWeek <= 5,
  );
}

/** What people do in a run. A story follows from the seed and its number alone. */
export class Stories {
  private readonly days: string[];
  private readonly toRename: DemoPerson[];
  private marks = 0;

  constructor(
    private readonly cluster: Cluster,
    private readonly journal: Journal,
    private readonly signal: AbortSignal,
  ) {
    this.days = daysOfRun(cluster.startedAt).map(String);
    this.toRename = demoPeople(cluster.startedAt).filter(({ office }) => office.code !== 'warsaw');
  }

  async play(seed: string, number: number): Promise<void> {
    const random = new Random(`${seed}/story/${number}`);
    const someone = (): DemoPerson => random.pick(this.cluster.staff.filter(({ managerId }) => managerId));
    const { id, managerId } = someone();
    const [employee, manager, rival] = [this.person(id), this.person(managerId), this.person(someone().id)];
    const day = random.pick(this.days);
    const [room, hour] = [random.pick(['Atlas', 'Birch']), random.between(10, 15)];
    const book = (who: Person, minute: string): Wish => [
      who,
      'facilities_book_room',
      (title) => ({ title, room, start: `${day}T${hour}:${minute}` }),
    ];
    const leave: Wish = [employee, 'hr_request_leave', (note) => ({ note, from: day, to: day })];
    const decide = (tool: string, request: Arguments, decision: string): Wish => [
      manager,
      tool,
      (note) => ({ note, id: request.id, decision }),
    ];
    const act = async (...wishes: Wish[]): Promise<Arguments | undefined> => this.together(random, wishes);

    const stories = [
      () => act(book(employee, '00'), book(rival, '30')),
      async () => {
        const booking = await act(book(employee, '00'));
        const request = await act(leave);
        const approval = request && (await act(decide('hr_decide_leave', request, 'approve')));
        if (booking && approval) this.journal.offersDue.push({ employeeId: id, day });
      },
      async () => {
        const request = await act(leave, leave);
        if (request && random.chance(0.5)) await act(decide('hr_decide_leave', request, 'reject'));
      },
      async () => {
        const date = this.cluster.startedAt
          .toZonedDateTimeISO('UTC')
          .toPlainDate()
          .subtract({ days: random.between(1, 60) });
        const spent = {
          amount: (random.between(500, 15_000) / 100).toFixed(2),
          date: String(date),
          category: 'travel',
        };
        const claim = await act([
          employee,
          'expenses_submit_claim',
          (description) => ({ ...spent, description }),
        ]);
        if (claim) await act(decide('expenses_decide_claim', claim, 'approve'));
      },
      () => act([employee, 'intranet_ask_hr', (question) => ({ question })]),
      async () => {
        await act([manager, 'intranet_send_announcement', (body) => ({ body, audience: 'my-team' })]);
        // Each person once, so that no name is overwritten.
        const email = this.toRename.pop()?.email;
        if (email)
          await act([this.person('hr'), 'hr_change_employee', (name) => ({ employee: email, name })]);
      },
    ];
    await stories[number % stories.length]?.();
  }

  /** All are previewed, and then all are confirmed at once. Resolves to the first receipt. */
  private async together(random: Random, wishes: Wish[]): Promise<Arguments | undefined> {
    const decisions: (() => Promise<Arguments | void>)[] = [];
    for (const [who, tool, input] of wishes) {
      const mark = markOf(++this.marks);
      const [declines, clicks] = [random.chance(SECOND_THOUGHTS), random.chance(DOUBLE_CLICKS) ? 2 : 1];
      const write = await who.propose(tool, input(mark), mark);
      if (write) decisions.push(() => (declines ? who.decline(write) : who.confirm(write, clicks)));
    }
    return (await Promise.all(decisions.map((decision) => decision()))).find(Boolean) ?? undefined;
  }

  private person(who: string | null): Person {
    return new Person(this.cluster.person(who).id, this.cluster.as(who), this.journal, this.signal);
  }
}

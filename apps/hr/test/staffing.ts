import type { Arguments, FollowUp } from '@atrium/contracts';
import type { McpCaller, TestCompany, ToolReply } from '@atrium/testing';
import type { LeaveBalance } from '../src/leave/balances/balance-card.js';

let hired = 0;

/** An HR admin of the demo company, who hires a new person for each test. */
export class Staffing {
  private caller: Promise<McpCaller> | undefined;

  constructor(private readonly company: TestCompany) {}

  async try(...call: Parameters<McpCaller['call']>) {
    return (await (this.caller ??= this.company.mcp('hr', 'hr'))).call(...call);
  }

  async read<Data = Record<string, unknown>>(tool: string, input: Arguments = {}) {
    const { data, refusal } = await this.try(tool, input);
    expect(refusal).toBeUndefined();
    return data as Data;
  }

  /** Says yes to a preview, and gives both. */
  async save(tool: string, input: Arguments = {}): Promise<ToolReply & { shown: ToolReply }> {
    const shown = await this.try(tool, input, { preview: true });
    expect([tool, shown.refusal]).toEqual([tool, undefined]);
    const done = await this.try(tool, shown.preview?.arguments, {
      fingerprint: shown.preview?.fingerprint,
    });
    expect([tool, done.refusal]).toEqual([tool, undefined]);
    return { ...done, shown };
  }

  press({ tool, arguments: given }: FollowUp, changes: Arguments = {}) {
    return this.save(tool, { ...given, ...changes });
  }

  /** With Poland's holidays, 20 days of leave a year, and nobody else in it. */
  async office(more: Arguments = {}) {
    const given = {
      name: `Branch ${++hired}`,
      timeZone: 'Europe/Warsaw',
      currency: 'PLN',
      holidayRegion: 'PL',
    };
    return (await this.read<{ id: string; code: string }>('hr_save_office', { ...given, ...more })).code;
  }

  async schedule(week: Arguments) {
    return (await this.read<{ name: string }>('hr_save_schedule', { name: `Week ${++hired}`, ...week })).name;
  }

  async hire(more: Arguments = {}) {
    const office = (more.office as string | undefined) ?? (await this.office());
    const given = {
      name: `Hire No${++hired}`,
      email: `hire${hired}@demo.example`,
      title: 'Clerk',
      department: 'Sales',
    };
    const person = await this.read<{ id: string; name: string; email: string; staffNumber: string }>(
      'hr_add_employee',
      {
        ...given,
        office,
        firstDay: '2024-01-01',
        schedule: 'Office hours',
        ...more,
      },
    );
    return { ...person, office, employee: person.id };
  }

  async leave(employee: string, from: string, to = from, more: Arguments = {}) {
    return (await this.save('hr_record_leave', { employee, from, to, ...more })).data as {
      id: string;
      days: number;
    };
  }

  async balance(employee: string, year?: number, type = 'annual') {
    const { balances } = await this.read<LeaveBalance>('hr_get_leave_balance', { employee, year });
    return balances.filter((each) => each.type === type)[0];
  }

  async requests(employee: string) {
    const { requests } = await this.read<{ requests: Record<string, string>[] }>('hr_list_leave', {
      employee,
      limit: 200,
    });
    return requests.map(({ from, status, days }) => `${from} ${status} ${days}`).toReversed();
  }

  /** What the host has shown them. */
  async told(email: string) {
    await this.company.settle();
    const person = await this.company.signIn(email.replace('@demo.example', ''));
    return (await person.notifications()).map(({ text }) => text).join('\n');
  }
}

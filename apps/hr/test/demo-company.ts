import type { Approval, Arguments } from '@atrium/contracts';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import type { Attendance } from '../src/attendance/attendance.js';
import type { LeaveBalance } from '../src/leave/balances/balance-card.js';

/** The demo company for one test file, with short ways to call HR as one of its accounts. */
export function demoCompany(options: Partial<Parameters<typeof testCompany>[0]> = {}) {
  const company = testCompany({ apps: ['hr'], ...options });
  const callers = new Map<string, Promise<McpCaller>>();

  function as(account: string) {
    const caller = callers.get(account) ?? company.mcp('hr', account);
    callers.set(account, caller);
    return caller;
  }

  const call = async (account: string, tool: string, input: Arguments = {}) =>
    (await as(account)).call(tool, input);
  const idOf = (account: string) => company.caller(account).employeeId;
  const sql = (text: string, ...values: unknown[]) => company.sql('hr', text, values);
  const refusal = async (account: string, tool: string, input: Arguments = {}) =>
    (await call(account, tool, input)).refusal?.code;
  const dayOf = async (account: string, date: string) => {
    const { data } = await call(account, 'hr_get_attendance', { month: date.slice(0, 7) });
    return (data as Attendance).days.find((day) => day.date === date);
  };

  const ask = (account: string, from: string, to = from, more: Arguments = {}) =>
    call(account, 'hr_request_leave', { from, to, ...more });

  const decide = (account: string, id: unknown, decision = 'approve', more: Arguments = {}) =>
    call(account, 'hr_decide_leave', { id, decision, ...more });

  async function annual(account: string, year?: number) {
    const { balances } = (await call(account, 'hr_get_leave_balance', { year })).data as LeaveBalance;
    return balances.filter(({ type }) => type === 'annual')[0];
  }

  async function setAvailable(account: string, days: number) {
    const by = days - Number((await annual(account)).available);
    await call('hr', 'hr_adjust_leave_balance', {
      employee: `${account}@demo.example`,
      days: by,
      reason: 'Agreed',
    });
  }

  /** Through the host, which works out the person's roles. */
  async function waitingCorrections(account: string) {
    const { body } = await (await company.signIn(account)).call('hr_list_approvals', { limit: 200 });
    const approvals = (body as { data?: { approvals: Approval[] } }).data?.approvals ?? [];
    return approvals.filter(({ decideWith }) => decideWith === 'hr_decide_correction');
  }

  async function expectTold(account: string, words: string) {
    await company.settle();
    const texts = (await (await company.signIn(account)).notifications()).map(({ text }) => text);
    expect(texts).toContainEqual(expect.stringContaining(words));
  }

  return {
    company,
    as,
    call,
    idOf,
    sql,
    refusal,
    dayOf,
    ask,
    decide,
    annual,
    setAvailable,
    waitingCorrections,
    expectTold,
  };
}

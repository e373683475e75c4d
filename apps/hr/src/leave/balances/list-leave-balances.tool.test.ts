import type { ToolReply } from '@atrium/testing';
import { demoCompany } from '../../../test/demo-company.js';
import type { LeaveBalance } from './balance-card.js';

const { call, idOf } = demoCompany();

test("a manager's list of balances has those below them, the most left first, and nothing of HR's", async () => {
  const list = (account: string, input = {}) =>
    call(account, 'hr_list_leave_balances', { limit: 200, ...input });
  const rowsOf = ({ data }: ToolReply) =>
    data?.balances as { employee: { id: string; name: string }; available: number }[];
  const idsOf = (reply: ToolReply) => rowsOf(reply).map(({ employee }) => employee.id);
  const team = await list('manager');
  expect(idsOf(team)).toContain(idOf('employee'));
  for (const other of ['manager', 'director', 'hr']) expect(idsOf(team)).not.toContain(idOf(other));
  for (const { employee, available } of rowsOf(team)) {
    const { data } = await call('manager', 'hr_get_leave_balance', { employee: employee.id });
    expect((data as LeaveBalance).balances[0]?.available).toBe(available);
  }
  const left = rowsOf(team).map(({ available }) => available);
  expect(left).toEqual(left.toSorted((a, b) => b - a));
  expect(team.text).toContain(`Most days left: ${rowsOf(team)[0]?.employee.name}`);
  expect(JSON.stringify(team.card)).not.toMatch(/hr_adjust_leave_balance|hr_record_leave/);

  const cursor = (await list('manager', { limit: 1 })).data?.nextCursor;
  expect(idsOf(await list('manager', { cursor }))).toEqual(idsOf(team).slice(1));
  expect(idsOf(await list('director', { search: 'employee@demo' }))).toEqual([idOf('employee')]);
  expect(idsOf(await list('manager', { search: 'director@' }))).toEqual([]);
  expect(idsOf(await list('hr', { search: 'director@' }))).toEqual([idOf('director')]);
  expect((await list('employee')).refusal?.code).toBe('forbidden');
});

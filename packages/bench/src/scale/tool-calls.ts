import { type Arguments, toolListSchema } from '@atrium/contracts';
import type { HostClient, TestCompany } from '@atrium/testing';
import { z } from 'zod';
import { type Call, callOf } from '../calls.js';

const createdSchema = z.object({ data: z.object({ id: z.string() }) });
const CLAIM = {
  amount: '42.50',
  currency: 'PLN',
  date: '2026-03-09',
  category: 'meals',
  description: 'Lunch',
};

/** A write is a dry run: the real handler in a transaction that is rolled back. */
function callBy({ url, token }: HostClient, tool: string, input: Arguments = {}): [string, Call] {
  return [tool, callOf(`${url}/api/tools/${tool}?dryRun=true`, token, input, '{"data":')];
}

export async function coreCalls(company: TestCompany): Promise<Map<string, Call>> {
  const [employee, manager] = [await company.signIn('employee'), await company.signIn('manager')];
  const create = async (tool: string, input: Arguments): Promise<Arguments> =>
    createdSchema.parse((await employee.call(tool, input)).body).data;
  const leave = await create('hr_request_leave', { from: '2026-04-14', to: '2026-04-15' });
  const booking = await create('facilities_book_room', { start: '2026-03-12T10:00', room: 'Atlas' });
  const claim = await create('expenses_submit_claim', CLAIM);
  const hour = { start: '2026-03-11T10:00', end: '2026-03-11T11:00' };
  const reads = `hr_get_attendance hr_get_payslip hr_get_pay_summary hr_get_payday hr_get_leave_balance hr_list_leave
    hr_list_holidays facilities_list_bookings expenses_list_claims`;
  return new Map([
    ...reads.split(/\s+/).map((tool) => callBy(employee, tool)),
    callBy(employee, 'hr_request_leave', { from: '2026-05-12', to: '2026-05-14' }),
    callBy(employee, 'hr_cancel_leave', leave),
    callBy(manager, 'hr_decide_leave', { ...leave, decision: 'approve' }),
    callBy(employee, 'facilities_find_rooms', { ...hour, people: 4 }),
    callBy(employee, 'facilities_book_room', { ...hour, people: 4 }),
    callBy(employee, 'facilities_move_booking', { ...booking, ...hour }),
    callBy(employee, 'facilities_cancel_booking', booking),
    callBy(employee, 'expenses_submit_claim', { ...CLAIM, amount: '17.20' }),
    callBy(manager, 'expenses_decide_claim', { ...claim, decision: 'approve' }),
    callBy(employee, 'intranet_get_project', { project: 'Orion' }),
    callBy(employee, 'intranet_search_handbook', { query: 'remote work' }),
    callBy(manager, 'intranet_send_announcement', { title: 'Demo', body: 'On Friday.', audience: 'my-team' }),
  ]);
}

/** Each page of the console as it opens, and with a search where it has one. */
export async function pageCalls(company: TestCompany): Promise<Map<string, Call>> {
  const calls = new Map<string, Call>();
  for (const account of ['hr', 'finance', 'facilities', 'admin', 'manager']) {
    const person = await company.signIn(account);
    const { tools } = toolListSchema.parse((await person.send('GET', '/api/tools')).body);
    for (const { name, fields } of tools.filter((tool) => tool.page && !calls.has(tool.name))) {
      calls.set(...callBy(person, name));
      if (fields.search) calls.set(`${name}, searched`, callBy(person, name, { search: 'anna' })[1]);
    }
  }
  return calls;
}

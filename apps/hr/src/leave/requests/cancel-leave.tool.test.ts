import type { Arguments } from '@atrium/contracts';
import type { ToolReply } from '@atrium/testing';
import { demoCompany } from '../../../test/demo-company.js';
import type { LeaveRequest } from './stored-request.js';

const { company, as, call, ask, decide, annual } = demoCompany({ resetEachTest: true });

const cancel = (id: unknown, range: Arguments, account = 'newyork') =>
  call(account, 'hr_cancel_leave', { id, ...range });
const notCancelled = async (from: string, to: string) =>
  (((await call('newyork', 'hr_list_leave', { from, to })).data?.requests ?? []) as LeaveRequest[])
    .filter(({ status }) => status !== 'cancelled')
    .map((each) => `${each.from.slice(5)} ${each.to.slice(5)} ${each.days} ${each.status}`)
    .toReversed();
const undo = ({ card }: ToolReply) => {
  const button = card?.followUps?.find(({ undoes }) => undoes);
  return call('newyork', button?.tool ?? '', button?.arguments);
};

test('splits approved leave, gives those days back, and keeps the approval', async () => {
  const owner = await as('newyork');
  const asked = await ask('newyork', '2027-03-08', '2027-03-16');
  expect(asked.card?.followUps?.map(({ tool }) => tool)).toEqual(['hr_change_leave', 'hr_cancel_leave']);
  const id = asked.data?.id;
  await decide('hr', id);
  const before = await annual('newyork', 2027);

  const input = { id, from: '2027-03-11', to: '2027-03-13' };
  const { preview, text } = await owner.call('hr_cancel_leave', input, { preview: true });
  expect(text).toMatch(/\(2 days\)\. What stays: .*8.*10.* and .*15.*16/);
  const split = await owner.call('hr_cancel_leave', preview?.arguments, {
    fingerprint: preview?.fingerprint,
  });
  expect(split.data).toMatchObject({ id, cancelled: { from: '2027-03-11', to: '2027-03-12', days: 2 } });
  const [first, second] = ['03-08 03-10 3 approved', '03-15 03-16 2 approved'];
  expect(await notCancelled('2027-03-01', '2027-03-31')).toEqual([first, second]);
  expect(await annual('newyork', 2027)).toMatchObject({
    used: before.used - 2,
    available: Number(before.available) + 2,
  });

  await undo(split);
  expect(await notCancelled('2027-03-01', '2027-03-31')).toEqual([first, '03-11 03-12 2 pending', second]);
});

test('shortens at either end, refuses days outside, and cancels whole what it covers', async () => {
  const id = (await ask('newyork', '2027-04-12', '2027-04-16')).data?.id;
  const april = () => notCancelled('2027-04-01', '2027-04-30');
  const shortened = await cancel(id, { from: '2027-04-16' });
  expect(await april()).toEqual(['04-12 04-15 4 pending']);
  expect((await decide('hr', id, 'approve', { revision: '1' })).refusal?.code).toBe('request_changed');
  await undo(shortened);
  expect(await april()).toEqual(['04-12 04-16 5 pending']);
  await cancel(id, { to: '2027-04-13' });

  expect((await cancel(id, { from: '2027-04-19' })).refusal?.code).toBe('days_not_in_leave');
  expect((await cancel(id, { from: '2027-04-16', to: '2027-04-14' })).refusal?.status).toBe(422);
  expect((await cancel(id, { from: '2027-04-19' }, 'colleague')).refusal?.code).toBe('leave_not_found');
  expect(await april()).toEqual(['04-14 04-16 3 pending']);
  const whole = await cancel(id, { from: '2027-04-12', to: '2027-04-18' });
  expect(whole.data).toMatchObject({ status: 'cancelled', remaining: [] });
  expect(await april()).toEqual([]);
});

test('of leave that has begun, its owner can cancel only the days ahead', async () => {
  company.setClock('2027-03-09T09:00:00+01:00');
  const range = { from: '2027-03-08', to: '2027-03-11' };
  const { data } = await call('newyork', 'hr_list_leave', range);
  for (const { id } of (data?.requests ?? []) as LeaveRequest[]) await cancel(id, {}, 'hr');
  const recorded = await call('hr', 'hr_record_leave', {
    employee: 'newyork@demo.example',
    type: 'unpaid',
    ...range,
  });
  expect(recorded.refusal).toBeUndefined();
  const id = recorded.data?.id;
  expect((await cancel(id, { from: '2027-03-08' })).refusal?.code).toBe('leave_already_taken');
  const [table] = (await call('newyork', 'hr_list_leave', range)).card?.blocks ?? [];
  const button =
    table?.type === 'table'
      ? table.rows.flatMap(({ followUps = [] }) => followUps).find(({ tool }) => tool === 'hr_cancel_leave')
      : undefined;
  await call('newyork', button?.tool ?? '', button?.arguments);
  expect(await notCancelled(range.from, range.to)).toEqual(['03-08 03-08 1 approved']);
});

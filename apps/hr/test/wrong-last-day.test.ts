import { demoCompany } from './demo-company.js';
import { Staffing } from './staffing.js';

const { company } = demoCompany({ apps: ['host', 'hr', 'facilities'] });
const hr = new Staffing(company);

type History = { spells: object[]; posts: { from: string; manager: string | null }[] };
const historyOf = (employee: string) => hr.read<History>('hr_get_employment', { employee });

test('a last day in the wrong year is pointed out, and correcting it restores all that is still free', async () => {
  const top = await hr.hire({ office: 'warsaw' });
  const boss = await hr.hire({ office: 'warsaw', manager: top.email });
  const under = (more = {}) => hr.hire({ office: 'warsaw', manager: boss.email, ...more });
  const [stays, joinedLater, plannedUp, movesOn] = [
    await under(),
    await under({ firstDay: '2026-02-02' }),
    await under(),
    await under(),
  ];
  await hr.save('hr_change_employee', { employee: plannedUp.id, manager: top.email, from: '2026-09-01' });
  await hr.leave(boss.id, '2026-02-09', '2026-02-10');
  const own = await company.mcp('hr', 'employee', { subject: boss.id, employeeId: boss.id });
  await own.call('hr_request_leave', { from: '2026-07-06', to: '2026-07-08' });

  const rooms = await company.mcp('facilities', 'employee', { subject: boss.id, employeeId: boss.id });
  const colleague = await company.mcp('facilities', 'colleague');
  const slot = (day: string) => ({
    room: 'Atlas',
    start: `2026-06-${day}T07:00`,
    end: `2026-06-${day}T08:00`,
  });
  await company.settle();
  expect((await rooms.call('facilities_book_room', slot('09'))).refusal).toBeUndefined();
  await rooms.call('facilities_book_room', slot('10'));
  await colleague.call('facilities_book_room', { ...slot('11'), attendees: [boss.email] });
  const booked = async () => {
    const { data } = await rooms.call('facilities_list_bookings', { from: '2026-06-01', to: '2026-06-30' });
    return ((data?.bookings ?? []) as { start: string }[]).map(({ start }) => start.slice(8, 10));
  };
  const state = async () => [
    await hr.requests(boss.id),
    await hr.balance(boss.id),
    await hr.balance(boss.id, 2025),
    ...(await Promise.all([stays, joinedLater, plannedUp].map(({ id }) => historyOf(id)))),
  ];
  const before = await state();
  expect(await booked()).toEqual(['09', '10', '11']);

  const { shown } = await hr.save('hr_end_employment', { employee: boss.id, lastDay: '2025-12-31' });
  expect(shown.text).toMatch(/31 Dec 2025 is in the past.*room bookings/);
  expect(shown.text).toContain(stays.name);
  expect(shown.data?.affected).toMatchObject([
    { after: 'Cancelled' },
    { after: 'Cancelled' },
    { after: '0 days' },
  ]);
  await company.runJobs();

  expect((await historyOf(stays.id)).posts.at(-1)?.manager).toBe(top.name);
  await company.settle();
  expect((await colleague.call('facilities_book_room', slot('10'))).refusal).toBeUndefined();
  await hr.save('hr_change_employee', { employee: movesOn.id, manager: stays.email });

  const { text } = await hr.save('hr_end_employment', { employee: boss.id, lastDay: '2026-12-31' });
  expect(text).toContain(`and keep them: ${movesOn.name}.`);
  expect(await state()).toEqual(before);
  expect((await historyOf(movesOn.id)).posts.map(({ manager }) => manager)).toEqual([boss.name, stays.name]);
  await company.settle();
  expect(await booked()).toEqual(['09', '11']);
  expect(await hr.told(boss.email)).toMatch(/Atlas is no longer free on .*10 Jun/);
});

import { demoCompany } from '../../test/demo-company.js';
import { addPunches } from './add-punches.js';

const { company, call, refusal, dayOf, expectTold } = demoCompany({ apps: ['host', 'hr'] });

test('two clock-ins at once make one punch', async () => {
  company.setClock('2026-03-10T12:00:00+01:00');
  const replies = await Promise.all([1, 2].map(() => refusal('newyork', 'hr_clock', { direction: 'in' })));
  expect(replies.filter(Boolean)).toEqual(['already_clocked']);
  expect(await refusal('newyork', 'hr_clock', { direction: 'out' })).toBe('punch_too_soon');
  expect(await dayOf('newyork', '2026-03-10')).toMatchObject({
    status: 'working',
    punches: [expect.stringMatching(/^07:/)],
  });
});

test('clocking out is proposed in chat, and done after the yes', async () => {
  company.setClock('2026-03-10T11:00:00+01:00');
  // The demo may have clocked her in already.
  await call('employee', 'hr_clock', { direction: 'in' });
  company.setClock('2026-03-10T12:00:00+01:00');
  const employee = await company.signIn('employee');
  const { actions } = await employee.chat('Please clock me out');
  expect(actions).toMatchObject([{ tool: 'hr_clock', status: 'waiting', arguments: { direction: 'out' } }]);
  expect((await dayOf('employee', '2026-03-10'))?.status).toBe('working');
  await employee.confirm(actions[0].id);
  expect((await dayOf('employee', '2026-03-10'))?.status).toBe('present');
});

test('remote days skip days off, cannot be backdated, and can be taken back', async () => {
  const { data } = await call('colleague', 'hr_set_remote', { from: '2026-03-11', to: '2026-03-16' });
  expect(data?.dates).toEqual(['2026-03-11', '2026-03-12', '2026-03-13', '2026-03-16']);
  await call('colleague', 'hr_set_remote', { from: '2026-03-12', place: 'office' });
  const { days } = (await call('colleague', 'hr_get_schedule')).data as {
    days: { remote?: boolean; hours: string }[];
  };
  expect(days.slice(2, 6).map(({ remote, hours }) => [remote, hours])).toEqual([
    [true, '09:00–17:00'],
    [undefined, '09:00–17:00'],
    [true, '09:00–17:00'],
    [undefined, null],
  ]);
  expect(await refusal('colleague', 'hr_set_remote', { from: '2026-02-02', to: '2026-02-27' })).toBe(
    'day_is_over',
  );
  expect(await refusal('colleague', 'hr_set_remote', { from: '2026-03-14' })).toBe('no_working_days');
  await expectTold('manager', 'Colin Colleague will work remotely');
});

test('100 punches, and then those and 20 more, add 20', async () => {
  const db = {
    $queryRaw: <Rows>(parts: TemplateStringsArray, ...values: unknown[]) =>
      company.sql(
        'hr',
        parts.reduce((text, part, index) => `${text}$${index}${part}`),
        values,
      ) as Promise<Rows>,
  };
  const employeeId = company.caller('finance').subject;
  const punches = Array.from({ length: 120 }, (_, days) => ({
    employeeId,
    at: new Date(Date.UTC(2024, 0, days, 8)),
  }));
  expect([await addPunches(db, punches.slice(0, 100)), await addPunches(db, punches)]).toEqual([100, 20]);
});

import { testCompany } from '@atrium/testing/jest';
import { dataOf } from '../../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'intranet'] });

async function dueAt(account: string, asked: string): Promise<string> {
  company.setClock(asked);
  const request = { queue: 'it', message: `Asked at ${asked}` };
  return (await dataOf(await company.signIn(account), 'intranet_open_request', request)).dueAt.slice(0, 16);
}

test.each([
  ['Easter Monday in Warsaw', 'employee', '2026-04-03T15:00:00+02:00', '2026-04-07T15:00'],
  ['no such day in New York', 'newyork', '2026-04-03T15:00:00-04:00', '2026-04-06T15:00'],
  ['a Saturday that Shanghai works', 'shanghai', '2026-05-08T15:00:00+08:00', '2026-05-09T15:00'],
])('a due time counts with %s', async (_name, account, asked, due) => {
  expect(await dueAt(account, asked)).toBe(due);
});

test('it follows the office’s own days, as HR sets and removes them', async () => {
  const [hr, day] = [await company.signIn('hr'), { office: 'warsaw', date: '2026-06-10' }];
  await dataOf(hr, 'hr_set_company_day', { ...day, kind: 'day_off', name: 'Picnic' });
  await company.runJobs();
  expect(await dueAt('employee', '2026-06-09T11:00:00+02:00')).toBe('2026-06-11T11:00');
  await dataOf(hr, 'hr_remove_company_day', day);
  await company.runJobs();
  expect(await dueAt('employee', '2026-06-09T12:00:00+02:00')).toBe('2026-06-10T12:00');
});

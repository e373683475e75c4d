import { testCompany } from '@atrium/testing/jest';
import { ok } from '../../test/support.js';

const company = testCompany({ apps: ['expenses'] });

test('the demo has nothing stale, and has rates months after its start', async () => {
  await company.travelTo('2026-08-03T09:00:00+02:00');
  const caller = await company.mcp('expenses', 'finance');
  expect((await ok(caller, 'list_stale_claims')).claims).toEqual([]);
  const taxi = {
    amount: '9',
    currency: 'USD',
    date: '2026-08-03',
    category: 'travel',
    description: 'Taxi',
  };
  expect((await ok(caller, 'submit_claim', taxi)).rateDate).toBe('2026-08-03');
});

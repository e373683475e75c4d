// Figures that the release leaves stale. An upgrade must change none of them, and let an admin mend them all.
import assert from 'node:assert/strict';
import { eventually, HostClient } from '@atrium/testing';
import { answerOf } from './working-day.mjs';

const [COLIN, NORA, LEAVER] = ['colleague', 'newyork', 'manager'].map((account) => `${account}@demo.example`);
const RATE = { base: 'EUR', quote: 'PLN', date: '2026-03-09' };
const DAY_OFF = '2026-05-13';
const JUNE = { from: '2026-06-01', to: '2026-06-30' };

async function signIn(Client, url, account) {
  const client = await Client.demoLogin(url, account);
  return Object.assign(async (tool, input) => (await answerOf(client.call(tool, input))).data, { client });
}

async function importBalance({ client }, rows) {
  const headers = { authorization: `Bearer ${client.token}` };
  const body = `Email,Days left\n${rows}`;
  return (await fetch(`${client.url}/api/imports/leave-balances`, { method: 'POST', headers, body })).json();
}

async function balancesOf(hr) {
  const found = {};
  for (let cursor; cursor !== null;) {
    const page = await hr('hr_list_leave_balances', { limit: 200, cursor });
    for (const { employee, available, used } of page.balances) found[employee.name] = [available, used];
    cursor = page.nextCursor;
  }
  return found;
}

const annualOf = async (hr, employee) => (await hr('hr_get_leave_balance', { employee })).balances[0];

export async function leaveStale(url, ReleasedClient) {
  const [hr, finance, facilities, colin] = await Promise.all(
    ['hr', 'finance', 'facilities', 'colleague'].map((account) => signIn(ReleasedClient, url, account)),
  );
  await hr('hr_record_leave', { employee: COLIN, from: '2026-05-11', to: '2026-05-15' });
  await hr('hr_record_leave', { employee: COLIN, from: '2026-05-20', to: '2026-05-20', half: 'morning' });
  await hr('hr_set_company_day', { office: 'warsaw', date: DAY_OFF, name: 'Founders Day' });
  await importBalance(hr, `${NORA},7`);
  await hr('hr_record_leave', { employee: NORA, from: '2026-05-11', to: '2026-05-12' });

  await finance('expenses_save_rate', { ...RATE, rate: '43.1' });
  const claim = await colin('expenses_submit_claim', {
    amount: '1',
    currency: 'EUR',
    date: RATE.date,
    category: 'travel',
    description: 'Tram',
  });
  await finance('expenses_save_rate', { ...RATE, rate: '4.31' });

  const slot = { room: 'Birch', start: '2026-06-09T07:00', end: '2026-06-09T08:00' };
  await colin('facilities_book_room', slot);
  const closure = await facilities('facilities_close_room', { ...slot, reason: 'Wrong room' });

  // Timed work cancels their leave and hands on their team.
  await hr('hr_record_leave', { employee: LEAVER, from: '2026-07-06', to: '2026-07-07' });
  await hr('hr_end_employment', { employee: LEAVER, lastDay: '2026-02-28' });
  await eventually(async () =>
    assert.equal((await hr('hr_list_leave', { employee: LEAVER })).requests[0].status, 'cancelled'),
  );
  return { balances: await balancesOf(hr), claimId: claim.id, closureId: closure.id };
}

export async function mendStale(url, { balances, claimId, closureId }) {
  const [hr, finance, facilities, colin] = await Promise.all(
    ['hr', 'finance', 'facilities', 'colleague'].map((account) => signIn(HostClient, url, account)),
  );
  await eventually(async () =>
    assert.match(JSON.stringify(await hr.client.notifications()), /hr_list_stale_leave/),
  );
  assert.deepEqual(await balancesOf(hr), balances);
  const { requests } = await hr('hr_list_stale_leave');
  assert.partialDeepStrictEqual(requests, [{ from: '2026-05-11', days: 5, rightDays: 4 }]);

  assert.deepEqual(
    requests.filter(({ from, to }) => from > DAY_OFF || to < DAY_OFF),
    [],
  );
  const { used } = await annualOf(hr, COLIN);
  await hr('hr_correct_stale_leave');
  assert.equal((await annualOf(hr, COLIN)).used, used - 1);

  assert.equal((await importBalance(hr, `${NORA},7`)).heldBack, 1);
  await hr('hr_save_leave_allowance', { type: 'annual', office: 'new-york', yearlyDays: 25 });
  assert.equal((await annualOf(hr, NORA)).available, 5);

  await hr('hr_resume_employment', { employee: LEAVER });
  assert.equal((await colin('hr_get_org_chart')).managers[0].email, LEAVER);
  assert.equal((await annualOf(hr, LEAVER)).pending, 2);

  const { claims } = await finance('expenses_list_stale_claims');
  assert.deepEqual(
    claims.map(({ id }) => id),
    [claimId],
  );
  await finance('expenses_correct_claims');
  assert.match(JSON.stringify(await colin('expenses_get_claim', { id: claimId })), /"4\.31"/);

  await facilities('facilities_reopen_room', { id: closureId });
  assert.equal((await colin('facilities_list_bookings', JUNE)).bookings.length, 1);
}

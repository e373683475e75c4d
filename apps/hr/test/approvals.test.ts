import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { viaHost } from './host.js';

const company = testCompany({ apps: ['host', 'hr'] });
let employee: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

async function expectTold(who: HostClient, words: RegExp) {
  await company.settle();
  expect((await who.notifications()).map(({ text }) => text)).toContainEqual(expect.stringMatching(words));
}
type Waiting = { approvals: { ref: string; requester: string }[] };

test("a request reaches the manager's inbox and bell, and the decision its owner", async () => {
  await viaHost(employee, 'hr_request_leave', { from: '2026-04-20', to: '2026-04-21' });
  await expectTold(manager, /Emma Employee asks for leave/);
  const { approvals } = (await viaHost<Waiting>(manager, 'approvals_list')).data;
  expect(approvals.length).toBeGreaterThan(2);
  const requests = approvals.filter(({ requester }) => requester === 'Emma Employee').map(({ ref }) => ref);
  expect((await viaHost(manager, 'approvals_decide', { decision: 'approve', requests })).data).toMatchObject({
    decided: 1,
  });
  await expectTold(employee, /Your leave for .*20 Apr.* was approved/);
});

test("an HR admin's own leave is refused alone and in a batch, whose rest goes through", async () => {
  const director = await company.signIn('director');
  const { data: own } = await viaHost(hr, 'hr_request_leave', { from: '2026-05-11', to: '2026-05-11' });
  await viaHost(manager, 'hr_request_leave', { from: '2026-05-11', to: '2026-05-11' });
  expect((await viaHost(hr, 'hr_decide_leave', { id: own.id, decision: 'approve' })).code).toBe(
    'own_request',
  );
  const { approvals } = (await viaHost<Waiting>(director, 'approvals_list')).data;
  const requests = ['Hanna Humanresources', 'Marta Manager'].map(
    (name) => approvals.find(({ requester }) => requester === name)?.ref,
  );
  const { data } = await viaHost(hr, 'approvals_decide', { decision: 'approve', requests });
  expect(data.results).toMatchObject([{ status: 'refused' }, { status: 'decided' }]);
});

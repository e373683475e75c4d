import type { Approval } from '@atrium/contracts';
import { demoCompany } from '../../test/demo-company.js';

const { company, call, refusal, waitingCorrections } = demoCompany({ apps: ['host', 'hr'] });

test("a delegate decides in a manager's place, until the delegation is ended", async () => {
  const input = { delegate: 'Colin', to: '2026-03-13' };
  expect(await refusal('manager', 'hr_delegate_approvals', { ...input, delegate: '100' })).toBe(
    'unfit_delegate',
  );
  expect(await refusal('manager', 'hr_delegate_approvals', { ...input, from: '2026-03-14' })).toBe(
    'end_before_start',
  );
  expect((await call('manager', 'hr_delegate_approvals', input)).data).toMatchObject({ from: '2026-03-10' });
  expect(await refusal('manager', 'hr_delegate_approvals', input)).toBe('already_delegated');
  await company.settle();
  expect(await waitingCorrections('colleague')).toHaveLength(3);

  const [first, second] = await waitingCorrections('colleague');
  const colleague = await company.signIn('colleague');
  const reject = async ({ id }: Approval) =>
    (await colleague.call('hr_decide_correction', { id, decision: 'reject' })).status;
  expect(await reject(first)).toBe(200);
  await call('manager', 'hr_end_delegation');
  expect([403, 404]).toContain(await reject(second));
});

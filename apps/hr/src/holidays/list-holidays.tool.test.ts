import { demoCompany } from '../../test/demo-company.js';

const { call } = demoCompany();

test("holidays are the caller's office's, with China's make-up days", async () => {
  expect((await call('employee', 'hr_list_holidays')).data?.next).toMatchObject({ date: '2026-04-05' });
  const { data } = await call('shanghai', 'hr_list_holidays');
  expect(data?.days).toContainEqual({ date: '2026-10-10', name: 'National Day', working: true });
  expect((await call('employee', 'hr_list_holidays', { office: 'Paris' })).refusal?.nextStep).toContain(
    'Warsaw',
  );
});

import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { expectAccessible, expectShown, expectText } from './support/checks.js';
import { row } from './support/console.js';

const visit = setUpBrowser();

test('the overview shows a manager what waits, and a figure that leads to its rows', async () => {
  await callAs('employee', 'hr_request_leave', { from: '2026-10-13', to: '2026-10-13' });
  const page = await visit({ as: 'manager', path: '/console' });
  const { total } = await callAs('manager', 'approvals_list', {});
  const figure = page.getByRole('link', { name: `${String(total)} Waiting for your decision` });
  await expectShown(figure);
  await expectText(page.getByRole('region', { name: 'Needs you today' }), 'Approve');
  expect(await page.getByRole('link', { name: /Claims in the queue/ }).count()).toBe(0);
  await expectAccessible(page);
  await figure.click();
  await expectShown(row(page, '13 Oct 2026'));
});

test('a figure opens its page with the filter that it counts', async () => {
  const page = await visit({ as: 'hr', path: '/console' });
  await expectShown(page.getByRole('link', { name: /^\d+ Overdue at the help desk/ }));
  await page.getByRole('link', { name: /Overdue at the help desk/ }).click();
  await expectShown(page.getByRole('checkbox', { name: 'Overdue', checked: true }));
});

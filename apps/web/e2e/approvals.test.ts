import { eventually } from '@atrium/testing';
import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { button } from './support/chat.js';
import { expectAccessible, expectGone, expectShown, expectText } from './support/checks.js';
import { confirm, dialog, input, row } from './support/console.js';

const visit = setUpBrowser();

async function requestLeave(account: string, day: string): Promise<void> {
  await callAs(account, 'hr_request_leave', { from: day, to: day });
}

async function statusOn(account: string, day: string): Promise<unknown> {
  const { requests } = await callAs(account, 'hr_list_leave', { from: day, to: day });
  return (requests as { status: string }[])[0]?.status;
}

test('a request rings the manager’s bell, and the decision the employee’s, with no reload', async () => {
  const manager = await visit({ as: 'manager' });
  const employee = await visit({ as: 'colleague' });
  await requestLeave('colleague', '2026-07-14');

  await button(manager, /Notifications, \d+ unread/).click();
  const news = dialog(manager).getByRole('listitem').filter({ hasText: '14 Jul 2026' });
  await expectText(news, 'New:');
  await expectShown(button(manager, 'Notifications'));
  await expectAccessible(manager);
  await button(news, 'Approve').click();
  await confirm(manager);
  await button(manager, /Notifications/).click();
  await expectShown(news);
  await expectGone(button(news, 'Approve'));

  await button(employee, /Notifications, \d+ unread/).click();
  await expectText(dialog(employee).getByRole('listitem').filter({ hasText: '14 Jul 2026' }), /approved/);
});

test('an open list takes in news, and all that was new keeps its dot until it is closed', async () => {
  const manager = await visit({ as: 'manager' });
  const about = (day: string) => dialog(manager).getByRole('listitem').filter({ hasText: day });
  // The first piece of news comes after the list is fetched, and before the bell's stream has said anything.
  const stream = Promise.withResolvers<void>();
  await manager.route('**/api/notifications/stream', (route) => stream.promise.then(() => route.continue()));
  await manager.reload();
  await button(manager, /Notifications/).click();
  await expectShown(dialog(manager).getByRole('listitem').first());
  await requestLeave('colleague', '2026-07-15');
  await eventually(async () =>
    expect(JSON.stringify(await callAs('manager', 'notifications_list', {}))).toContain('15 Jul 2026'),
  );
  stream.resolve();
  await expectText(about('15 Jul 2026'), 'New:');
  await expectShown(button(manager, 'Notifications'));

  await requestLeave('colleague', '2026-07-16');
  await expectText(about('16 Jul 2026'), 'New:');
  await expectText(about('15 Jul 2026'), 'New:');
});

test('a manager decides the ticked requests at once, and no others', async () => {
  const page = await visit({ as: 'manager', path: '/console/approvals_list' });
  const days = ['2026-07-21', '2026-07-22', '2026-07-23'];
  for (const day of days) await requestLeave('employee', day);
  await expectShown(row(page, '23 Jul 2026'));
  await row(page, '21 Jul 2026').getByRole('checkbox').check();
  await row(page, '22 Jul 2026').getByRole('checkbox').check();
  await expectAccessible(page);
  await button(page, 'Approve 2 selected').click();
  await confirm(page);

  for (const day of ['21 Jul 2026', '22 Jul 2026']) await expectText(row(page, day), 'No longer waiting');
  await page.reload();
  await expectShown(row(page, '23 Jul 2026'));
  await expectGone(row(page, /2[12] Jul 2026/));
  expect(await Promise.all(days.map((day) => statusOn('employee', day)))).toEqual([
    'approved',
    'approved',
    'pending',
  ]);
});

test('a decision takes two presses, asks for the reason of a no, and moves no other row', async () => {
  for (const day of ['2026-08-04', '2026-08-05', '2026-08-06']) await requestLeave('colleague', day);
  const claim = { amount: '14', date: '2026-03-24', category: 'meals', description: 'Dumplings' };
  await callAs('colleague', 'expenses_submit_claim', claim);
  const page = await visit({ as: 'manager', path: '/console/approvals_list' });
  const last = row(page, '6 Aug 2026');
  await expectText(last, /Left in 2026 after this[^]*Also away/);
  const placeOfLast = () => last.evaluate((each) => (each as HTMLElement).offsetTop);
  const place = await placeOfLast();

  await button(row(page, '4 Aug 2026'), 'Approve').click();
  await button(page, 'Confirm').click();
  await expectText(page.getByRole('complementary', { name: 'Done' }), '4 Aug 2026');
  await expectText(row(page, '4 Aug 2026'), 'No longer waiting');
  await expectGone(dialog(page));
  await expectAccessible(page);

  await button(row(page, '5 Aug 2026'), 'Reject').click();
  await input(dialog(page), 'note').fill('The audit is that day');
  await page.keyboard.press('Enter');
  await button(page, 'Confirm').click();
  await expectText(row(page, '5 Aug 2026'), 'No longer waiting');
  const { requests } = await callAs('colleague', 'hr_list_leave', { from: '2026-08-05', to: '2026-08-05' });
  expect(requests).toMatchObject([{ status: 'rejected', comment: 'The audit is that day' }]);

  await button(row(page, 'Dumplings'), 'Return').click();
  await input(dialog(page), 'note').fill('Who was there?');
  await button(dialog(page), 'Review').click();
  await button(page, 'Confirm').click();
  await expectText(row(page, 'Dumplings'), 'No longer waiting');
  expect(await placeOfLast()).toBe(place);
});

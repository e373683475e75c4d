import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { button } from './support/chat.js';
import { expectAccessible, expectGone, expectShown, expectText } from './support/checks.js';
import { confirm, dialog, row } from './support/console.js';

const visit = setUpBrowser();

function claim(account: string, description: string): Promise<unknown> {
  const expense = { amount: '31.00', currency: 'PLN', date: '2026-03-24', category: 'travel' };
  return callAs(account, 'expenses_submit_claim', { ...expense, description });
}

async function statusOf(account: string, description: string): Promise<unknown> {
  const { claims } = await callAs(account, 'expenses_list_claims');
  return (claims as { description: string; status: string }[]).find(
    (each) => each.description === description,
  )?.status;
}

test('a request rings the manager’s bell, and the decision the employee’s, with no reload', async () => {
  const manager = await visit({ as: 'manager' });
  const employee = await visit({ as: 'colleague' });
  await claim('colleague', 'Ferry to the fair');

  await button(manager, /Notifications, \d+ unread/).click();
  const news = dialog(manager).getByRole('listitem').filter({ hasText: 'Ferry to the fair' });
  await expectText(news, 'New:');
  await expectShown(button(manager, 'Notifications'));
  await expectAccessible(manager);
  await news.getByRole('button').first().click();
  await button(dialog(manager), 'Approve').click();
  await confirm(manager);

  await button(employee, /Notifications, \d+ unread/).click();
  await expectText(dialog(employee), /Ferry to the fair.*approved/);
});

test('a manager decides the ticked requests at once, and no others', async () => {
  const page = await visit({ as: 'manager', path: '/console/approvals_list' });
  await claim('employee', 'Tram one');
  await claim('colleague', 'Tram two');
  await claim('colleague', 'Funicular');
  await expectShown(row(page, 'Funicular'));
  await row(page, 'Tram one').getByRole('checkbox').check();
  await row(page, 'Tram two').getByRole('checkbox').check();
  await expectAccessible(page);
  await button(page, 'Approve 2 selected').click();
  await confirm(page);

  await expectGone(row(page, 'Tram'));
  expect([
    await statusOf('employee', 'Tram one'),
    await statusOf('colleague', 'Tram two'),
    await statusOf('colleague', 'Funicular'),
  ]).toEqual(['approved', 'approved', 'submitted']);
});

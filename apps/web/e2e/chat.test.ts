import { expect, test } from '@jest/globals';
import { apiAs, callAs, PHONE, setUpBrowser } from './support/browser.js';
import { action, ask, button, feedbackButton, messageBox, tabTo } from './support/chat.js';
import {
  expectAccessible,
  expectFocused,
  expectGone,
  expectShown,
  expectText,
  expectValue,
} from './support/checks.js';

const visit = setUpBrowser();

async function bookingsOn(day: string): Promise<unknown> {
  return (await callAs('employee', 'facilities_list_bookings', { from: day, to: day })).bookings;
}

test('a visitor picks an account, tries a suggested request and signs out', async () => {
  const page = await visit();
  const account = button(page, /Employee · Warsaw/).first();
  await expectShown(account);
  await expectAccessible(page);
  await account.click();

  const suggestion = page
    .getByRole('main')
    .getByRole('button', { name: /attendance/i })
    .first();
  await expectShown(suggestion);
  await expectAccessible(page);
  await suggestion.click();
  await expectText(page.getByRole('list', { name: 'Steps taken' }), /attendance/i);
  await expectShown(feedbackButton(page));

  await button(page, /@demo\.example/).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.reload();
  await expectShown(page.getByRole('heading', { name: 'Welcome to Atrium' }));
});

test('attendance is a month calendar, and a payslip is still there after a reload', async () => {
  const page = await visit({ as: 'employee' });
  await ask(page, 'how was my attendance this month?');
  const calendar = page.getByRole('table', { name: 'March 2026' });
  await expectShown(calendar);
  expect(await calendar.locator('time').count()).toBe(31);
  await expectText(calendar, /On time|Present/);

  await ask(page, 'show my payslip');
  const payslip = page.getByRole('article', { name: /payslip/i });
  await expectText(payslip, /PLN\s[\d,]+\.\d\d/);
  const shown = await payslip.innerText();
  await expectAccessible(page);
  await page.reload();
  await expectText(payslip, shown);
});

test('a booking is edited, stored only after the yes, and made once by a double click', async () => {
  const page = await visit({ as: 'employee' });
  await ask(page, 'book a room tomorrow at 3pm');
  await expectText(action(page, 'Waiting'), '15:00–16:00');
  await button(page, 'Edit').click();
  await page.locator('[name=start]').fill('2026-03-27T11:00');
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expectText(action(page, 'Waiting'), '11:00–12:00');
  expect(await bookingsOn('2026-03-27')).toEqual([]);

  await button(page, 'Confirm').dblclick();
  await expectText(action(page, 'Done'), '11:00–12:00');
  expect(await bookingsOn('2026-03-27')).toMatchObject([{ start: '2026-03-27T11:00:00+01:00' }]);
  await expectAccessible(page);
});

test('a form from a tool’s schema says what is wrong, and a dropped proposal changes nothing', async () => {
  const page = await visit({ as: 'employee' });
  await button(page, 'Open a form').click();
  await page.getByRole('searchbox', { name: 'Search the forms' }).fill('book a room');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Book a / })
    .click();
  await button(page, 'Review').click();
  await expectShown(page.getByText('Fill this in.'));
  await expectFocused(page.locator('[name=start]'));
  await expectAccessible(page);

  await page.locator('[name=start]').fill('2026-03-02T10:00');
  await button(page, 'Review').click();
  await expectShown(
    page
      .getByRole('dialog')
      .getByRole('alert')
      .filter({ hasText: /past|passed/ }),
  );
  await expectValue(page.locator('[name=start]'), '2026-03-02T10:00');

  await page.locator('[name=start]').fill('2026-03-31T10:00');
  await button(page, 'Review').click();
  await button(action(page, 'Waiting'), 'Cancel').click();
  await expectShown(action(page, 'Dropped'));
  expect(await bookingsOn('2026-03-31')).toEqual([]);
});

test('an expense is claimed with the keyboard alone', async () => {
  const page = await visit({ as: 'employee' });
  await expectFocused(messageBox(page));
  await page.keyboard.type('expense 42.50 EUR for a taxi yesterday');
  await page.keyboard.press('Enter');
  await expectShown(feedbackButton(page));
  await tabTo(button(page, 'Confirm'));
  await page.keyboard.press('Enter');
  await expectText(action(page, 'Done'), /EUR\s42\.50/);
  await expectFocused(action(page, 'Done'));
});

test('a past conversation is opened again and deleted', async () => {
  const { conversationId } = await (await apiAs('colleague')).chat('how much leave do I have left?');
  const page = await visit({ as: 'colleague' });
  await page.getByRole('link', { name: 'how much leave do I have left?' }).click();
  await expectText(page.getByRole('article'), /annual/i);
  await button(page, 'Delete “how much leave do I have left?”').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expectGone(page.getByRole('link', { name: 'how much leave do I have left?' }));
  await page.goto(`/c/${conversationId}`);
  await expectShown(page.getByText('This conversation is not here'));
});

test('a message that is too long or cannot be sent stays in the box', async () => {
  const page = await visit({ as: 'employee' });
  await messageBox(page).fill('x'.repeat(4001));
  await expectShown(page.getByText('Too long to send: 4,001 of 4,000 characters.'));
  await page.route('**/api/chat', (route) => route.abort());
  await ask(page, 'show my payslip');
  await expectText(page.getByRole('alert'), 'could not be reached');
  await expectValue(messageBox(page), 'show my payslip');
});

test('on a phone in dark mode the chat fits, and speaks the language that is chosen', async () => {
  const page = await visit({ as: 'employee', ...PHONE, colorScheme: 'dark' });
  await ask(page, 'how was my attendance this month?');
  await ask(page, 'book a room on Monday at 9am');
  await expectShown(button(page, 'Confirm'));
  await expectShown(button(page, 'Switch to light mode'));
  await expectAccessible(page);

  await button(page, 'Language').click();
  await page.getByRole('menuitem', { name: '中文' }).click();
  await expectShown(button(page, '发送'));
  await expectShown(button(page, 'Confirm'));
  await button(page, '打开菜单').click();
  await expectShown(page.getByRole('dialog').getByRole('link', { name: '新对话' }));
  await expectAccessible(page);
});

import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { callAs, PHONE, setUpBrowser } from './support/browser.js';
import { button, tabTo } from './support/chat.js';
import {
  expectAccessible,
  expectFocused,
  expectGone,
  expectShown,
  expectText,
  expectValue,
} from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();
const firstCell = (page: Page) => row(page, '').getByRole('cell').first();

async function departmentsCalled(search: string): Promise<unknown> {
  return (await callAs('hr', 'hr_list_departments', { search })).departments;
}

test('an employee loads the console only on going there, and finds only their own pages', async () => {
  const page = await visit({ as: 'employee' });
  const loaded = () =>
    page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('/assets/console-')));
  await expectShown(button(page, 'Browse all forms'));
  expect(await loaded()).toBe(false);
  await page.getByRole('link', { name: 'Console' }).click();
  await expectShown(page.getByRole('list', { name: 'For me' }));
  expect(await loaded()).toBe(true);
  expect(await page.getByRole('list', { name: /My team|HR/ }).count()).toBe(0);
  await expectAccessible(page);

  await page.goto('/console/hr_list_employees');
  await expectShown(page.getByText('is not open to your account'));
});

test('search, filter, order and page are asked of the server and survive a reload', async () => {
  const page = await visit({ as: 'hr', path: '/console' });
  await goTo(page, 'People');
  await input(page, 'office').selectOption('warsaw');
  await button(page, 'Staff number').click();
  await expectText(firstCell(page), 'Dorian Director');
  await expectAccessible(page);

  await button(page, 'Next').click();
  await expectGone(row(page, /^Dorian Director/));
  const onSecondPage = await firstCell(page).innerText();
  await page.reload();
  await expectText(firstCell(page), onSecondPage);
  await expectValue(input(page, 'office'), 'warsaw');
  expect(await page.locator('[aria-sort=ascending]').innerText()).toBe('Staff number');
  await button(page, 'Previous').click();
  await expectText(firstCell(page), 'Dorian Director');

  await page.getByRole('searchbox').fill('emma employee');
  await expectText(firstCell(page), 'Emma Employee');
  await page.getByRole('searchbox').fill('nobody & nothing');
  await expectGone(page.getByRole('table'));
  await button(page, 'Clear the filters').click();
  await expectValue(page.getByRole('searchbox'), '');
  await expectShown(page.getByRole('table'));
});

test('a record is added with the keyboard, only after its preview, and once though the answer is lost', async () => {
  const page = await visit({ as: 'hr', path: '/console/hr_list_departments' });
  await tabTo(button(page, 'Add a department'));
  await page.keyboard.press('Enter');
  await expectFocused(input(page, 'name'));
  await page.keyboard.type('Astronomy\n');
  await expectText(dialog(page), /This is a preview[^]*Astronomy/);
  await expectAccessible(page);
  expect(await departmentsCalled('Astronomy')).toEqual([]);

  await page.route('**/api/tools/hr_save_department', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await tabTo(button(page, 'Confirm'));
  await page.keyboard.press('Enter');
  await expectText(dialog(page), 'Outcome unknown');
  await page.keyboard.press('Enter');
  await expectText(dialog(page), 'Done');
  await page.keyboard.press('Escape');
  await expectFocused(button(page, 'Add a department'));
  await expectShown(row(page, 'Astronomy'));
  expect(await departmentsCalled('Astronomy')).toHaveLength(1);
});

test('Escape closes a dialog from the moment that it says Done', async () => {
  const page = await visit({ as: 'hr', path: '/console/hr_list_departments' });
  await button(page, 'Add a department').click();
  await input(page, 'name').fill('Botany');
  await page.keyboard.press('Enter');
  await expectText(dialog(page), 'This is a preview');
  await dialog(page).evaluate((element) => {
    const observer = new MutationObserver(() => {
      if (!element.textContent.includes('Done')) return;
      observer.disconnect();
      element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    });
    observer.observe(element, { childList: true, subtree: true });
  });
  await button(page, 'Confirm').click();
  await expectGone(dialog(page));
  await expectShown(row(page, 'Botany'));
});

test('of two admins who edit one record, the second sees the first’s change and keeps both', async () => {
  await callAs('hr', 'hr_save_office', {
    name: 'Lisbon',
    timeZone: 'Europe/Lisbon',
    currency: 'EUR',
    holidayRegion: 'none',
  });
  const [first, second] = [
    await visit({ as: 'hr', path: '/console/hr_list_offices' }),
    await visit({ as: 'hr', path: '/console/hr_list_offices' }),
  ];
  await button(row(second, 'Lisbon'), 'Edit').click();
  await input(second, 'holidayRegion').fill('PT');
  await button(second, 'Review').click();
  await expectShown(button(second, 'Confirm'));

  await button(row(first, 'Lisbon'), 'Edit').click();
  await input(first, 'name').fill('Lisboa');
  await button(first, 'Review').click();
  await confirm(first);

  await button(second, 'Confirm').click();
  await expectText(dialog(second), /Someone else changed this record[^]*Lisbon\s+Lisboa[^]*PT/);
  await expectAccessible(second);
  await button(second, 'Go on from their version').click();
  await button(second, 'Review').click();
  await confirm(second);
  await expectText(row(second, 'Lisboa'), 'PT');
});

test('a page says that it is loading, that it failed, and why its address is refused', async () => {
  const page = await visit({ as: 'hr', path: '/console' });
  await expectShown(page.getByRole('heading', { name: 'HR', exact: true }));
  const held = Promise.withResolvers<void>();
  await page.route('**/api/tools/hr_list_schedules', (route) => held.promise.then(() => route.abort()));
  await goTo(page, 'Schedules');
  await expectShown(page.getByRole('main').getByText('Loading…'));
  held.resolve();
  await expectText(page.getByRole('alert'), 'could not be reached');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expectShown(row(page, 'Office hours'));

  await page.goto('/console/hr_list_schedules?cursor=torn');
  await button(page, 'Clear the filters').click();
  await expectShown(row(page, 'Office hours'));
});

test('on a phone in dark mode and in Polish, a table is still sorted and a row opened', async () => {
  const page = await visit({
    as: 'hr',
    path: '/console/hr_list_employees?limit=3',
    language: 'pl',
    colorScheme: 'dark',
    ...PHONE,
  });
  await page.getByRole('columnheader').getByRole('button').nth(1).click();
  await expectText(firstCell(page), 'Dorian Director');
  await expectAccessible(page);
  await button(row(page, ''), 'Więcej').click();
  await page.getByRole('menuitem').first().click();
  await expectText(dialog(page), 'Dorian Director');
  await expectAccessible(page);
});

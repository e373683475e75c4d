import { promptListSchema } from '@atrium/contracts';
import { expect, test } from '@jest/globals';
import { apiAs, callAs, PHONE, setUpBrowser, STACK_URL } from './support/browser.js';
import { button, messageBox } from './support/chat.js';
import {
  expectAccessible,
  expectFocused,
  expectGone,
  expectShown,
  expectText,
  expectValue,
} from './support/checks.js';
import { confirm, dialog, input, row } from './support/console.js';

const visit = setUpBrowser();

test('a newcomer finds a tool in the catalog, reads about it and tries it', async () => {
  const page = await visit({ as: 'employee' });
  await page.getByRole('link', { name: 'Catalog' }).click();
  const search = page.getByRole('searchbox');
  const entry = (name: string) =>
    page.locator('details').filter({ has: page.getByText(name, { exact: true }) });

  await search.fill('hr_publish_payslips');
  await entry('hr_publish_payslips').locator('summary').click();
  await expectText(entry('hr_publish_payslips'), /Needs another role.*Who may use it: HR admin.*month/s);
  await expectGone(button(page, 'Try it'));

  await search.fill('leave balance');
  await entry('hr_get_leave_balance').locator('summary').click();
  await expectText(entry('hr_get_leave_balance'), /year.*You could ask/s);
  await expectAccessible(page);
  await button(page, 'Try it').click();
  await expectShown(row(page, 'Annual'));

  await page.goBack();
  await entry('hr_get_leave_balance').locator('summary').click();
  const example = entry('hr_get_leave_balance').getByRole('link').first();
  const words = await example.innerText();
  await example.click();
  await expectValue(messageBox(page), words);
});

test('the catalog fits a phone, in Polish', async () => {
  const page = await visit({ as: 'employee', path: '/catalog/facilities', language: 'pl', ...PHONE });
  await page.locator('summary').filter({ hasText: 'facilities_book_room' }).click();
  await expectShown(button(page, 'Wypróbuj'));
  await expectAccessible(page);
});

test('a department’s prompt is answered with no model, and takes an argument after Tab', async () => {
  const page = await visit({ as: 'employee' });
  const steps = page.getByRole('list', { name: 'Steps taken' });
  await messageBox(page).fill('/facilities_my');
  await expectShown(page.getByRole('option', { name: /facilities_my_week/, selected: true }));
  await messageBox(page).press('Enter');
  await expectText(steps, /My room bookings.*23 Mar 2026.*29 Mar 2026/);

  await messageBox(page).fill('/facilities_my');
  await expectShown(page.getByRole('option'));
  await messageBox(page).press('Tab');
  await messageBox(page).pressSequentially('2026-04-15');
  await button(page, 'Send').click();
  await expectText(steps.nth(1), /13 Apr 2026.*19 Apr 2026/);
});

test('an outside server’s prompt becomes the message to send', async () => {
  const page = await visit({ as: 'employee' });
  // The demo mounts no server with prompts, so a department's is listed as such a one would be.
  const { prompts } = promptListSchema.parse(
    (await (await apiAs('employee')).send('GET', '/api/prompts')).body,
  );
  const json = { prompts: prompts.map((prompt) => ({ ...prompt, isCommand: false })) };
  await page.route('**/api/prompts', (route) => route.fulfill({ json }));
  await messageBox(page).fill('/facilities_my');
  await expectShown(page.getByRole('option', { name: /facilities_my_week/, selected: true }));
  await expectAccessible(page);
  await messageBox(page).press('Enter');
  await input(dialog(page), 'date').fill('someday');
  await button(page, 'Write the message').click();
  await expectShown(dialog(page).getByRole('alert'));
  await input(dialog(page), 'date').fill('2026-04-15');
  await button(page, 'Write the message').click();
  await expectFocused(messageBox(page));
  expect(await messageBox(page).inputValue()).toContain('2026-04-13');
});

test('an admin mounts a server by its address and token, and switches one tool on', async () => {
  const { token = '' } = await apiAs('colleague');
  const page = await visit({ as: 'admin', path: '/console/system_list_servers' });
  await expectText(row(page, 'facilities'), 'Working');
  await button(page, 'Add a server').click();
  // The company's own gateway is an MCP server like any other.
  await input(dialog(page), 'name').fill('branch');
  await input(dialog(page), 'url').fill(`${STACK_URL}/mcp/facilities`);
  await input(dialog(page), 'token').fill(token);
  expect(await input(dialog(page), 'token').getAttribute('type')).toBe('password');
  await button(page, 'Review').click();
  await confirm(page);
  await expectText(row(page, 'branch'), /Working.*0 of \d+ on/s);
  await expectAccessible(page);

  await button(row(page, 'branch'), 'Tools').click();
  await button(dialog(page).getByRole('row', { name: /^facilities_find_rooms/ }), 'Switch on').click();
  await confirm(page);
  await expectShown(button(page, 'Switch off'));
  await page.keyboard.press('Escape');
  await expectText(row(page, 'branch'), /1 of \d+ on/);
  const { servers } = await callAs('admin', 'system_list_servers');
  const id = (servers as { settings?: { id: string } }[]).find(({ settings }) => settings)?.settings?.id;
  await callAs('admin', 'system_remove_server', { id });
});

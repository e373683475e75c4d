import { type RunningStack, spawnCli, startStack } from '@atrium/testing';
import { afterAll, beforeAll, test } from '@jest/globals';
import { setUpBrowser } from './support/browser.js';
import { button } from './support/chat.js';
import { expectAccessible, expectText } from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();
let stack: RunningStack;

beforeAll(async () => {
  stack = await startStack({ command: 'start' });
});
afterAll(() => stack.stop());

test('an invited admin of an empty company is led through its set-up', async () => {
  const { stdout } = await spawnCli(['invite', 'first@example.com', '--role', 'hr'], stack.env).finished;
  const link = new URL(stdout.trim());
  const page = await visit({ baseURL: stack.url, path: link.pathname + link.hash });
  await button(page, 'Accept and sign in').click();
  await page.getByRole('link', { name: 'Console', exact: true }).click();
  const checklist = page.getByRole('region', { name: 'Set up your company' });
  const offices = checklist.getByRole('link').first();
  await expectText(offices, /Offices\s+To do/);
  await expectAccessible(page);

  await offices.click();
  await button(page, 'Add an office').click();
  await input(page, 'name').fill('Kraków');
  await input(page, 'timeZone').fill('Europe/Krakow');
  await input(page, 'currency').fill('pln');
  await button(page, 'Review').click();
  await expectText(dialog(page).getByRole('alert'), /zone/);
  await input(page, 'timeZone').fill('Europe/Warsaw');
  await button(page, 'Review').click();
  await confirm(page);
  await expectText(row(page, 'Kraków'), 'PLN');

  await goTo(page, 'Overview');
  await expectText(offices, /Offices\s+Done/);
  await expectText(checklist.getByRole('link').nth(1), /People\s+To do/);
});

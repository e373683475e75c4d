// Makes the pictures in docs/images: npm run test:browser -- --testMatch '**/e2e/screenshots.ts'
import { test } from '@jest/globals';
import { setUpBrowser } from './support/browser.js';
import { ask, button, feedbackButton } from './support/chat.js';
import { expectShown } from './support/checks.js';

const visit = setUpBrowser();

test('chat.png', async () => {
  const page = await visit({ as: 'employee', viewport: { width: 1280, height: 1240 } });
  await ask(page, 'How was my attendance this month?');
  await ask(page, 'Book a room for six tomorrow at 3pm');
  await expectShown(button(page, 'Confirm'));
  await expectShown(feedbackButton(page).nth(1));
  await page.screenshot({ path: 'docs/images/chat.png' });
});

test('console.png', async () => {
  const page = await visit({
    as: 'hr',
    path: '/console/hr_list_employees',
    viewport: { width: 1440, height: 860 },
  });
  await expectShown(page.getByRole('table'));
  await page.screenshot({ path: 'docs/images/console.png' });
});

import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { ask, button } from './support/chat.js';
import { expectAccessible, expectShown, expectText, expectValue } from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();

test('an employee changes their preferred name on their own page', async () => {
  const page = await visit({ as: 'newyork' });
  await page.getByRole('link', { name: 'Console' }).click();
  await goTo(page, 'My profile');
  await button(page, 'Change preferred name or phone').click();
  await expectValue(input(dialog(page), 'phone'), '+1 212 555 0101');
  await input(dialog(page), 'preferredName').fill('Norrie');
  await button(dialog(page), 'Review').click();
  await confirm(page);
  await expectShown(page.getByRole('main').getByText('Norrie'));
  await expectAccessible(page);
});

test('in chat, the form for an address opens outside the conversation', async () => {
  const page = await visit({ as: 'newyork' });
  await ask(page, 'Show my address');
  await button(page, 'Edit').click();
  await input(dialog(page), 'address').fill('8 Harbour Row');
  await button(dialog(page), 'Review').click();
  await confirm(page);
  expect(await callAs('newyork', 'hr_get_private_details')).toMatchObject({
    address: '8 Harbour Row',
    emergencyContact: expect.stringContaining('Pat Sample'),
  });
});

test('HR is told of a wrong placeholder, and sees a template filled in before saving it', async () => {
  const page = await visit({ as: 'hr' });
  await page.getByRole('link', { name: 'Console' }).click();
  await goTo(page, 'Letter templates');
  await expectShown(row(page, 'English'));
  await button(row(page, 'English'), /^Edit/).click();
  await input(dialog(page), 'leaving').fill('It ends on {end}.');
  await button(dialog(page), 'Review').click();
  await expectText(dialog(page), 'cannot use {end}');
  await input(dialog(page), 'leaving').fill('It ends on {lastDay}.');
  await button(dialog(page), 'Review').click();
  await expectText(dialog(page), /It ends on 30 June 2026/);
  await expectAccessible(page);
});

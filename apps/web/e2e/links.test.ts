import { test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { apiAs, PHONE, setUpBrowser } from './support/browser.js';
import { ask, button } from './support/chat.js';
import { expectAccessible, expectGone, expectShown, expectText } from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();
const CODE = /[A-Z\d]{4}-[A-Z\d]{4}/;

async function openLink(email: string, roles: string[] = [], options = {}) {
  const { body } = await (await apiAs('admin')).send('POST', '/api/invitations', { email, roles });
  const { pathname, hash } = new URL(body.link);
  const page = await visit({ path: pathname + hash, ...options });
  await button(page, 'Accept and sign in').click();
  return page;
}

const codeOn = async (page: Page, beside = 'Tell it to nobody') =>
  CODE.exec(await page.getByRole('main').getByText(beside).innerText())[0];

test('someone with a new link gets their pay from HR, and their conversations from their other device', async () => {
  const laptop = await visit({ as: 'newyork' });
  await ask(laptop, 'What time is it in Warsaw?');
  const page = await openLink('newyork@demo.example');
  await ask(page, 'Show my payslip');
  await expectText(page.getByRole('main'), 'tell HR the code');
  await page.getByRole('link', { name: 'How to unlock' }).click();
  await expectText(page.getByRole('main'), /Pay and downloads.*Earlier conversations/s);
  await expectAccessible(page);

  const hr = await visit({ as: 'hr', path: '/console' });
  await goTo(hr, 'Sign-ins to vouch for');
  await row(hr, 'newyork@').waitFor();
  await button(row(hr, 'newyork@'), 'Vouch').click();
  await input(hr, 'code').fill('AAAA-AAAA');
  await button(hr, 'Review').click();
  await expectText(dialog(hr).getByRole('alert'), 'not this sign-in’s code');
  await input(hr, 'code').fill(await codeOn(page, 'Locked. Tell HR'));
  await button(hr, 'Review').click();
  await expectText(dialog(hr), 'will open their pay');
  await confirm(hr);

  await page.reload();
  const code = await codeOn(page);
  await expectGone(page.getByText('Pay and downloads'));
  await laptop.goto('/console/system_list_sign_ins');
  await row(laptop, 'Not confirmed').waitFor();
  await button(row(laptop, 'Not confirmed'), 'It is mine').click();
  await input(laptop, 'code').fill(code);
  await button(laptop, 'Review').click();
  await confirm(laptop);

  await page.goto('/');
  await expectShown(page.getByRole('link', { name: 'What time is it in Warsaw?' }));
  await expectGone(page.getByRole('link', { name: 'How to unlock' }));
});

test("HR hears of an admin's grant of its role, and refuses it", async () => {
  const alias = await openLink('alias@example.com', ['hr'], PHONE);
  await alias.getByRole('textbox').waitFor();
  await alias.goto('/console/system_list_sign_ins');
  await codeOn(alias);
  const hr = await visit({ as: 'hr', path: '/console' });
  await goTo(hr, 'Roles to approve');
  await expectText(row(hr, 'alias@example.com'), /Not an employee.*admin@demo.example/s);
  await expectAccessible(hr);
  await button(row(hr, 'alias@'), 'Reject').click();
  await expectText(dialog(hr), /HR admin.*Reject/s);
  await confirm(hr);
  await expectGone(row(hr, 'alias@'));
});

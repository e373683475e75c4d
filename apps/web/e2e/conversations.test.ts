import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { apiAs, PHONE, setUpBrowser } from './support/browser.js';
import { action, ask, button, feedbackButton, messageBox } from './support/chat.js';
import {
  expectAccessible,
  expectGone,
  expectShown,
  expectText,
  expectTouchable,
  expectValue,
} from './support/checks.js';
import { dialog } from './support/console.js';

const visit = setUpBrowser();

const PHOTO = {
  name: 'image.png',
  mimeType: 'image/png',
  buffer: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
};

const list = (page: Page) => page.getByRole('navigation', { name: 'Conversations' });
const stored = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test('a conversation is found by a word of a later turn, in Chinese too, and renamed', async () => {
  const person = await apiAs('director');
  const { conversationId } = await person.chat('when is payday?');
  await person.chat('我的年假还剩几天', conversationId);
  await person.chat('what is my staff number?');
  const page = await visit({ as: 'director', path: `/c/${conversationId}` });
  const search = page.getByRole('searchbox', { name: 'Search conversations' });
  await expectShown(list(page).getByRole('link', { name: 'what is my staff number?' }));
  await search.fill('年假');
  await expectGone(list(page).getByRole('link', { name: 'what is my staff number?' }));
  await expectText(list(page).getByRole('listitem'), /when is payday\?\s+我的年假还剩几天/);
  await expectAccessible(page);

  await list(page).getByRole('listitem').hover();
  await button(page, 'Rename “when is payday?”').click();
  const name = dialog(page).getByRole('textbox', { name: 'Name' });
  await name.fill(' ');
  await name.press('Enter');
  await expectText(dialog(page), 'Give it a name.');
  await expectAccessible(page);
  await name.fill('Pay and leave');
  await name.press('Enter');
  await expectShown(page.getByRole('heading', { name: 'Pay and leave', level: 1 }));
  await expectText(list(page), 'Pay and leave');

  await search.fill('zeppelin');
  await expectText(list(page), 'No conversation has these words.');
});

test('conversations are grouped by the person’s own days', async () => {
  const page = await visit({ as: 'employee' });
  const times = ['2026-03-25T23:30Z', '2026-03-25T22:30Z', '2026-03-20T12:00Z', '2026-01-05T12:00Z'];
  const conversations = times.map((updatedAt, index) => ({
    id: `${index}`,
    title: `Chat ${index}`,
    updatedAt,
  }));
  await page.route('**/api/conversations', (route) =>
    route.fulfill({ json: { conversations, nextCursor: null } }),
  );
  await page.reload();
  await expectText(
    list(page),
    /Today\s+Chat 0\s+Yesterday\s+Chat 1\s+Previous 7 days\s+Chat 2\s+January 2026\s+Chat 3/,
  );
});

test('each chat’s draft survives a reload, until it is sent or its writer signs out', async () => {
  const page = await visit({ as: 'director' });
  await ask(page, 'hello');
  await expectShown(feedbackButton(page));
  const address = page.url();
  await messageBox(page).fill('a thought for later');
  await page.getByRole('link', { name: 'New chat' }).click();
  await expectValue(messageBox(page), '');
  await messageBox(page).fill('a private matter');
  await page.locator('input[type=file]').setInputFiles(PHOTO);
  await page.waitForFunction(() => sessionStorage.getItem('atrium.drafts')?.includes('image.png'));
  await page.reload();
  await expectValue(messageBox(page), 'a private matter');
  await expectText(page.getByRole('list', { name: 'Attachments' }), 'image.png');

  await page.goto(address);
  await expectValue(messageBox(page), 'a thought for later');
  await button(page, 'Send').click();
  await expectShown(feedbackButton(page).nth(1));
  expect(await stored(page)).not.toContain('a thought');

  await button(page, /@demo\.example/).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expectShown(page.getByRole('heading', { name: 'Welcome to Atrium' }));
  expect(await stored(page)).not.toContain('private matter');
});

test('a tab that missed the signing out shows the next person no draft', async () => {
  const page = await visit({ as: 'director' });
  await messageBox(page).fill('a private matter');
  await page.evaluate(() => localStorage.setItem('atrium.session', 'the next'));
  await page.reload();
  await expectValue(messageBox(page), '');
  expect(await stored(page)).not.toContain('private matter');
});

test('a turn in Chinese has Chinese buttons, forms and answers on an English page', async () => {
  const page = await visit({ as: 'director' });
  await ask(page, '我的工号是多少');
  await button(page, '在职证明').click();
  await expectShown(page.getByText('你的在职证明已生成').first());
  await ask(page, '帮我订明天下午三点的会议室');
  await button(page, '修改').click();
  await expectText(page.locator('form'), '会议室');
  const turns = page.locator('[lang=zh-CN]');
  expect(await turns.count()).toBe(3);
  expect((await turns.allInnerTexts()).join()).not.toMatch(/Waiting|Review|Start|Room|About|Cancel/);
  await expectAccessible(page);
});

test('on a phone every target fits a thumb, and a receipt comes from the camera', async () => {
  const page = await visit({ as: 'director', ...PHONE });
  await expectShown(button(page, 'Browse all forms'));
  await expectTouchable(page);
  for (const message of [
    'how was my attendance this month?',
    'what needs me today?',
    'book a room on Monday at 9am',
  ])
    await ask(page, message);
  await button(action(page, 'Waiting'), 'Edit').click();
  await expectShown(button(page, 'Review'));
  await expectTouchable(page);

  const [camera] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Take a photo').click(),
  ]);
  expect(await camera.element().getAttribute('capture')).toBe('environment');
  await camera.setFiles(PHOTO);
  await expectText(page.getByRole('list', { name: 'Attachments' }), 'image.png');
  await ask(page, 'expense 12 PLN for a taxi yesterday');
  await expectText(action(page, 'Waiting'), /PLN\s12\.00[^]*(image\.png|[Aa]ttached)/);
  await expectTouchable(page);
  await expectAccessible(page);

  // The agenda is read without scrolling sideways.
  const agenda = page.getByRole('article', { name: 'Needs you today' }).getByRole('table');
  expect((await agenda.boundingBox())?.width).toBeLessThan(375 - 64);

  await button(page, 'Open the menu').click();
  await expectShown(list(page).getByRole('listitem').first());
  await expectTouchable(page);
  await expectAccessible(page);
});

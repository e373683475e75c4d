import type { Conversation, FollowUp } from '@atrium/contracts';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { setUpBrowser } from './support/browser.js';
import { action, ask, button } from './support/chat.js';
import { expectAccessible, expectShown, expectText } from './support/checks.js';

const visit = setUpBrowser();
const LEAVE = 'hr_request_leave';

/** Gives the first turn these suggestions, so that the page is tested apart from how a sentence is read. */
async function suggest(page: Page, suggestions: FollowUp[]): Promise<void> {
  await page.route(/\/api\/conversations\/[\w-]+$/, async (route) => {
    const response = await route.fetch();
    const { turns, ...conversation } = (await response.json()) as Conversation;
    const shown = turns.map((turn, index) => (index === 0 ? { ...turn, suggestions } : turn));
    await route.fulfill({ response, json: { ...conversation, turns: shown } });
  });
}

test('one press on a suggestion proposes it with its arguments', async () => {
  const page = await visit({ as: 'newyork' });
  await suggest(page, [
    { label: 'Request leave', tool: LEAVE, arguments: { from: '2026-08-12', to: '2026-08-12' } },
    { label: 'Book a room', tool: 'facilities_book_room', arguments: {} },
  ]);
  await ask(page, 'zzz qqq');
  await expectShown(button(page, 'Book a room'));
  await button(page, 'Request leave').click();
  await expectText(action(page, 'Waiting'), /12/);
  await button(page, 'Confirm').click();
  await expectText(action(page, 'Done'), /Aug/);
  expect(await page.locator('main').innerText()).not.toMatch(/\bmodel\b/);
});

test('a question with a few answers shows them in place of a form, and one press completes it', async () => {
  const page = await visit({ as: 'newyork' });
  const day = { from: '2026-08-19', to: '2026-08-19' };
  await suggest(page, [
    { label: 'Morning', tool: LEAVE, arguments: { ...day, half: 'morning' } },
    { label: 'Afternoon', tool: LEAVE, arguments: { ...day, half: 'afternoon' } },
  ]);
  await ask(page, 'I want to request annual leave');
  const question = action(page, 'Needs a few details');
  await expectShown(button(question, 'Morning'));
  expect(await button(page, 'Review').count()).toBe(0);
  await expectAccessible(page);

  await button(question, 'Afternoon').click();
  await expectText(action(page, 'Waiting'), /19.*afternoon/is);
  expect(await page.getByRole('article').count()).toBe(1);
  expect(await button(page, 'Morning').count()).toBe(0);
});

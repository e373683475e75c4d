import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { button } from './support/chat.js';
import { expectAccessible, expectText } from './support/checks.js';
import { dialog, input, row } from './support/console.js';

const visit = setUpBrowser();
const CLAIM = { amount: '33.17', date: '2026-03-02', category: 'meals', description: 'Dumplings twice' };

test('a claim is changed from what it holds, and its batch opens to it without exporting anything', async () => {
  const first = await callAs('shanghai', 'expenses_submit_claim', CLAIM);
  const owner = await visit({ as: 'shanghai', path: '/console/expenses_list_claims?search=Dumplings+twice' });
  await button(row(owner, CLAIM.description), 'More').click();
  await owner.getByRole('menuitem', { name: 'Change' }).click();
  for (const [name, value] of Object.entries(CLAIM))
    expect(await input(dialog(owner), name).inputValue()).toBe(value);

  for (const { id } of [first, await callAs('shanghai', 'expenses_submit_claim', CLAIM)])
    await callAs('finance', 'expenses_decide_claim', { id, decision: 'approve' });
  const batch = await callAs('finance', 'expenses_create_batch', { currency: 'CNY', upTo: CLAIM.date });
  const page = await visit({ as: 'finance', path: '/console/expenses_list_batches' });
  const downloads: string[] = [];
  page.on('request', (request) => request.url().includes('/api/downloads/') && downloads.push(request.url()));
  await button(row(page, String(batch.reference)), 'Open').click();
  await expectText(dialog(page), /may be a duplicate[^]*CNY\s66\.34[^]*Dumplings twice \(possible duplicate/);
  await expectAccessible(page);
  expect(downloads).toEqual([]);
  await callAs('finance', 'expenses_pay_batch', { id: batch.id });
});

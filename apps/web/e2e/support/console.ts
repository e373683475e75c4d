import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { button } from './chat.js';
import { expectGone, expectText } from './checks.js';

export function row(page: Page, text: string | RegExp): Locator {
  return page.getByRole('main').locator('tbody tr').filter({ hasText: text }).first();
}

/** The one on top. */
export function dialog(page: Page): Locator {
  return page.getByRole('dialog').last();
}

export function input(within: Page | Locator, argument: string): Locator {
  return within.locator(`[name=${argument}]`);
}

export function goTo(page: Page, title: string): Promise<void> {
  return page
    .getByRole('navigation', { name: 'Pages' })
    .getByRole('link', { name: title, exact: true })
    .click();
}

/** Says yes to the preview that is open, and closes its receipt. */
export async function confirm(page: Page): Promise<void> {
  await button(page, 'Confirm').click();
  const receipt = page.getByRole('dialog').filter({ has: page.getByText('Done', { exact: true }) });
  await expectText(receipt.getByRole('alert').first(), 'Done');
  await button(receipt, 'Close').last().click();
  await expectGone(receipt);
}

export function chooseFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  return dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

/** The text of the file that a click saves. */
export async function downloadBy(target: Locator): Promise<string> {
  const [download] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  return readFile(await download.path(), 'utf8');
}

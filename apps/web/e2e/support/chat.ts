import type { Locator, Page } from 'playwright-core';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function messageBox(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Message' });
}

/** A turn has one once it is complete. */
export function feedbackButton(page: Page): Locator {
  return button(page, 'Give feedback');
}

export async function ask(page: Page, message: string): Promise<void> {
  await messageBox(page).fill(message);
  // Waits for the turn before, during which Send does nothing.
  await button(page, 'Send').click();
}

/** The latest proposed change that has this status. */
export function action(page: Page, status: 'Needs a few details' | 'Waiting' | 'Done' | 'Dropped'): Locator {
  return page.getByRole('article', { name: `: ${status}` }).last();
}

export async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${String(target)}`);
}

import { eventually } from '@atrium/testing';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';

export function expectShown(locator: Locator): Promise<void> {
  return locator.waitFor();
}

export function expectGone(locator: Locator): Promise<void> {
  return locator.waitFor({ state: 'hidden' });
}

export function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  return eventually(async () => expect(await locator.innerText({ timeout: 1000 })).toMatch(text));
}

export function expectValue(locator: Locator, value: string): Promise<void> {
  return eventually(async () => expect(await locator.inputValue({ timeout: 1000 })).toBe(value));
}

export function expectFocused(locator: Locator): Promise<void> {
  return locator.and(locator.page().locator(':focus')).waitFor();
}

/** No finding of axe, however slight, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

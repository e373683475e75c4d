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

/** Every control that is shown is at least 44 px each way. */
export async function expectTouchable(page: Page): Promise<void> {
  const controls = page.locator('a, button, summary, select, textarea, input').filter({ visible: true });
  await eventually(async () => {
    const small = await controls.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const labels =
          element instanceof HTMLInputElement && element.type === 'checkbox' ? element.labels : null;
        const { width, height } = (labels?.[0] ?? element).getBoundingClientRect();
        const name = element.ariaLabel ?? (element.textContent || element.outerHTML);
        return Math.round(Math.min(width, height)) < 44 ? `${name}: ${width} × ${height}` : [];
      }),
    );
    expect(small).toEqual([]);
  });
}

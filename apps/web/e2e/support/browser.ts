import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Arguments, toolAnswerSchema } from '@atrium/contracts';
import { HostClient } from '@atrium/testing';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

/** The demo company that all test files share. Its clock starts on Thursday 26 March 2026. */
export const STACK_URL = process.env.TEST_STACK_URL ?? '';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export interface Visit extends BrowserContextOptions {
  /** A demo account, such as `employee`. Without one nobody is signed in. */
  as?: string;
  path?: string;
  language?: string;
  /** The one other origin that the visit may lead to. */
  otherSite?: string;
}

export function apiAs(account: string): Promise<HostClient> {
  return HostClient.demoLogin(STACK_URL, account);
}

/** Calls a tool behind the browser's back, to prepare or check what is stored. */
export async function callAs(account: string, tool: string, input: Arguments = {}): Promise<Arguments> {
  const { status, body } = await (await apiAs(account)).call(tool, input);
  if (status !== 200) throw new Error(`${tool} answered ${status}: ${JSON.stringify(body)}`);
  return toolAnswerSchema.parse(body).data;
}

function findChromium(): string {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM_PATH ?? found;
  if (!path) throw new Error('Install Chromium, or name its program in CHROMIUM_PATH.');
  return path;
}

/**
 * Gives a test file its browser. Each visit is a new profile, closed after the test, which fails
 * if a page threw, broke the content security policy or asked another site for anything.
 */
export function setUpBrowser(): (visit?: Visit) => Promise<Page> {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async ({ as, path = '/', language = 'en', baseURL = STACK_URL, otherSite, ...options } = {}) => {
    const localStorage = [
      { name: 'atrium.locale', value: language },
      ...(as ? [{ name: 'atrium.session', value: as }] : []),
    ];
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 1280, height: 860 },
      // A zone that no office has, so that any reliance on the browser's own shows.
      timezoneId: 'Pacific/Chatham',
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: baseURL, localStorage }] },
      ...options,
    });
    // A ceiling for a stuck page, not a measure of speed.
    context.setDefaultTimeout(90_000);
    if (as) {
      const login = { data: { email: `${as}@demo.example` }, headers: { 'atrium-channel': 'web' } };
      expect((await context.request.post('/api/demo/login', login)).status()).toBe(200);
    }
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    page.on(
      'request',
      (request) =>
        /^https?:/.test(request.url()) &&
        ![baseURL, otherSite].includes(new URL(request.url()).origin) &&
        faults.push(request.url()),
    );
    await page.goto(path);
    return page;
  };
}

import { ScriptedModel, TestCompany } from '@atrium/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { setUpBrowser } from './support/browser.js';
import { ask, button } from './support/chat.js';
import { expectAccessible, expectShown, expectText } from './support/checks.js';

const visit = setUpBrowser();
let model: ScriptedModel;
let company: TestCompany;

// The shared company has no model, so these tests have a small one of their own.
beforeAll(async () => {
  model = await ScriptedModel.start();
  company = await TestCompany.start(
    { apps: ['host', 'hr'], processes: true },
    { ...model.env, ATRIUM_QUICK_PATH: 'off' },
  );
});
afterAll(async () => {
  await company.stop();
  await model.stop();
});

test('a reply shows its steps and its text as they come, and can be stopped', async () => {
  model.script(
    { calls: [{ name: 'time_now' }] },
    { text: 'It is morning in Warsaw. In Shanghai', hang: true },
  );
  const page = await visit({ as: 'employee', baseURL: company.url('host') });
  const chat = page.getByRole('region', { name: 'Conversation' });
  await ask(page, 'what time is it in our offices?');
  await expectText(chat, 'It is morning in Warsaw.');
  await expectText(page.getByRole('list', { name: 'Steps taken' }), /time/i);

  await button(page, 'Stop').click();
  await expectShown(button(page, 'Send'));
  await page.reload();
  await expectText(chat, /It is morning in Warsaw\.[^]*Nothing was changed\s+Stopped/);
});

test('a model’s text is formatted, without its HTML or images', async () => {
  const picture = `${company.url('host')}/picture.png`;
  model.script({
    text: `Here is **the list**.\n\n- one\n- two\n\n<h3 id="raw">Raw</h3>\n\n![a chart](${picture})`,
  });
  const page = await visit({ as: 'employee', baseURL: company.url('host') });
  await ask(page, 'tell me something');
  await expectShown(page.getByText('Written by AI'));
  await expectText(page.locator('main strong'), 'the list');
  expect(await page.locator('#raw, img[src*=picture]').count()).toBe(0);
  await expectAccessible(page);
});

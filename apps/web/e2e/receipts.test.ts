import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { setUpBrowser } from './support/browser.js';
import { action, ask, button, messageBox } from './support/chat.js';
import { expectAccessible, expectGone, expectShown, expectText, expectValue } from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();

interface TestFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

async function receipt(beside: Page, type: 'pdf' | 'png', total: string): Promise<TestFile> {
  const paper = await beside.context().newPage();
  await paper.setContent(`<h1>Harbour Taxi</h1><p>Date: 2026-03-23</p><p>Total: ${total} PLN</p>`);
  const buffer = type === 'pdf' ? await paper.pdf() : await paper.locator('body').screenshot();
  await paper.close();
  return { name: `taxi.${type}`, mimeType: type === 'pdf' ? 'application/pdf' : 'image/png', buffer };
}

async function choose(opener: Locator, file: TestFile): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(file);
}

function hand(target: Locator, how: 'drop' | 'paste', { name, mimeType, buffer }: TestFile): Promise<void> {
  return target.evaluate(
    (element, { how, name, type, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, name, type: mimeType, bytes: [...buffer] },
  );
}

test('a PDF that is dropped into the chat becomes a proposed claim, and a wrong file is named', async () => {
  const page = await visit({ as: 'employee' });
  await choose(button(page, 'Attach a file'), {
    name: 'notes.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('just words'),
  });
  await expectText(page.getByRole('list', { name: 'Attachments' }).getByRole('alert'), /PDF/);
  await expectAccessible(page);
  await button(page, 'Remove notes.pdf').click();

  await hand(page.getByRole('heading', { name: /Hello/ }), 'drop', await receipt(page, 'pdf', '87.40'));
  await ask(page, 'expense this taxi');
  await expectText(action(page, 'Waiting'), /PLN\s87\.40[^]*23 Mar 2026/);
  await expectGone(page.getByRole('list', { name: 'Attachments' }));
});

test('a pasted photo goes with its claim, and finance decides with it beside the claim', async () => {
  const page = await visit({ as: 'employee' });
  await hand(messageBox(page), 'paste', await receipt(page, 'png', '213.70'));
  await ask(page, 'expense 213.70 PLN for a taxi on Monday');
  await button(page, 'Confirm').click();
  await expectShown(action(page, 'Done'));

  const finance = await visit({ as: 'finance', path: '/console' });
  await goTo(finance, 'Claims queue');
  await finance.getByRole('searchbox').fill('Emma Employee');
  await row(finance, '213.70').getByRole('button').first().click();
  const photo = dialog(finance).locator('img');
  await photo.evaluate((image: HTMLImageElement) => image.decode());
  const [facts, file] = [
    await dialog(finance).locator('dl').first().boundingBox(),
    await photo.boundingBox(),
  ];
  expect(file?.x).toBeGreaterThan((facts?.x ?? NaN) + (facts?.width ?? NaN));
  await expectAccessible(finance);
  await button(dialog(finance), 'Approve').click();
  await confirm(finance);
  await expectText(dialog(finance).locator('dl').first(), /Approved/);
});

test('a form takes from its file only what the person has not typed', async () => {
  const page = await visit({ as: 'employee' });
  await button(page, 'Open a form').click();
  await dialog(page)
    .getByRole('button', { name: /^Claim an expense/ })
    .click();
  await input(page, 'date').fill('2026-03-20');
  await choose(button(page, 'Choose a file'), await receipt(page, 'pdf', '64.10'));
  await expectValue(input(page, 'amount'), '64.10');
  await expectValue(input(page, 'currency'), 'PLN');
  await expectValue(input(page, 'date'), '2026-03-20');
  await expectAccessible(page);
});

import { test } from '@jest/globals';
import { setUpBrowser } from './support/browser.js';
import { action, ask, button } from './support/chat.js';
import { expectAccessible, expectText } from './support/checks.js';
import { confirm, dialog, goTo, input, row } from './support/console.js';

const visit = setUpBrowser();

test('a request is sent in chat, answered from the inbox, rated, and added to the handbook', async () => {
  const asker = await visit({ as: 'colleague' });
  await ask(asker, 'the lamp in the scanner is broken');
  await action(asker, 'Waiting').waitFor();
  await ask(asker, 'send it to facilities instead');
  await expectText(asker.getByRole('main'), 'This replaces the earlier proposal');
  await button(action(asker, 'Waiting'), 'Confirm').click();
  await expectText(action(asker, 'Done'), /To\s+Facilities/);

  const handler = await visit({ as: 'facilities', path: '/console' });
  await goTo(handler, 'Help desk inbox');
  await button(row(handler, 'lamp in the scanner'), 'View').click();
  await expectText(dialog(handler), 'Colin Colleague');
  await expectAccessible(handler);
  await button(dialog(handler), 'Answer').click();
  await input(dialog(handler), 'answer').fill('Hi Colin, spare lamps are in the blue cupboard.');
  await button(handler, 'Review').click();
  await button(handler, 'Confirm').click();
  await button(dialog(handler), 'Add to the handbook').click();
  await input(dialog(handler), 'question').fill('Spare lamps');
  await button(handler, 'Review').click();
  await expectText(dialog(handler), 'Spare lamps are in the blue cupboard.');
  await confirm(handler);

  await asker.goto('/console/intranet_list_requests');
  await button(row(asker, 'lamp in the scanner'), 'View').click();
  await expectText(dialog(asker), 'blue cupboard');
  await button(dialog(asker), 'Rate').click();
  await input(dialog(asker), 'rating').selectOption('2');
  await button(asker, 'Review').click();
  await confirm(asker);

  await handler.goto('/console/intranet_get_desk_figures');
  // The demo's one rating of this queue is a 4.
  await expectText(row(handler, 'Facilities'), '3 of 5');
  await expectAccessible(handler);
});

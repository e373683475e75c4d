import { expect, test } from '@jest/globals';
import { callAs, setUpBrowser } from './support/browser.js';
import { action, button } from './support/chat.js';
import { expectAccessible, expectShown, expectText } from './support/checks.js';
import { confirm, dialog, input, row } from './support/console.js';

const visit = setUpBrowser();

test('a weekly meeting with a guest is booked from a form, with no rule to write', async () => {
  const page = await visit({ as: 'manager' });
  await button(page, 'Open a form').click();
  await dialog(page)
    .getByRole('button', { name: /^Book a / })
    .click();
  await input(page, 'start').fill('2026-05-04T10:00');
  await page.getByPlaceholder('Name or email, then Enter').fill('Emma Employee');
  await page.keyboard.press('Enter');
  await input(page, 'repeat').selectOption('Weekly');
  await page.getByLabel('Ends', { exact: true }).last().selectOption('On a date');
  await button(page, 'Review').click();
  await expectShown(page.getByText('Say how often it repeats and when it ends.'));
  await expectAccessible(page);

  await page.getByLabel('Last day').fill('2026-05-11');
  await page.getByRole('checkbox', { name: 'Mon' }).check();
  await page.getByRole('checkbox', { name: 'Thu' }).check();
  await button(page, 'Review').click();
  await button(page, 'Confirm').click();
  await expectText(action(page, 'Done'), 'Emma Employee');
  const { bookings } = await callAs('manager', 'facilities_list_bookings', {
    from: '2026-05-01',
    to: '2026-05-31',
  });
  expect(bookings).toMatchObject(
    ['04', '07', '11'].map((day) => ({ start: `2026-05-${day}T10:00:00+02:00` })),
  );
});

test('Change opens a booking as it is, and changes only what is edited', async () => {
  const meeting = { start: '2026-06-09T13:00', end: '2026-06-09T14:30', room: 'Birch', title: 'Moon maps' };
  await callAs('director', 'facilities_book_room', meeting);
  const page = await visit({ as: 'director', path: '/console/facilities_list_bookings?search=Moon' });
  await button(row(page, 'Moon maps'), 'More').click();
  await page.getByRole('menuitem', { name: 'Change' }).click();
  for (const [name, value] of Object.entries(meeting))
    expect(await input(dialog(page), name).inputValue()).toBe(value);
  await expectAccessible(page);
  await input(dialog(page), 'start').fill('2026-06-09T14:00');
  await input(dialog(page), 'end').fill(meeting.end);
  await button(page, 'Review').click();
  await confirm(page);
  await expectText(row(page, 'Moon maps'), /14:00–14:30\s+Birch/);
});

test('a free slot of the week is booked with the keyboard, and is then taken', async () => {
  const path = '/console/facilities_get_room_calendar?view=week&room=Atlas&date=2026-06-10';
  const page = await visit({ as: 'colleague', path });
  await button(page, 'Next week').click();
  await button(page, /^Book Atlas: .*16 Jun.*08:00–09:00/).focus();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  expect(await input(dialog(page), 'start').inputValue()).toBe('2026-06-16T09:00');
  await input(dialog(page), 'title').fill('Comet watch');
  await button(page, 'Review').click();
  await confirm(page);
  await expectText(page.getByRole('figure'), 'Comet watch · 09:00–10:00');
  expect(await button(page, /^Book Atlas: .*16 Jun.*09:00–10:00/).count()).toBe(0);
});

test('a facilities admin sets a room’s hours', async () => {
  const page = await visit({ as: 'facilities', path: '/console/facilities_list_rooms?search=Birch' });
  await button(row(page, 'Birch'), 'Edit').click();
  await input(page, 'opensAt').fill('06:30');
  await button(page, 'Review').click();
  await confirm(page);
  await expectText(row(page, 'Birch'), '06:30');
});

test('the timeline draws a booking under its hours', async () => {
  const meeting = { start: '2026-06-02T13:00', end: '2026-06-02T15:00', room: 'Atlas', title: 'Star charts' };
  await callAs('director', 'facilities_book_room', meeting);
  const page = await visit({ as: 'facilities', path: '/console/facilities_get_timeline?date=2026-06-02' });
  const chart = page.getByRole('figure');
  const span = await chart.getByRole('definition').getByText('Star charts').boundingBox();
  const [from, to] = [
    await chart.getByText('13:00', { exact: true }).boundingBox(),
    await chart.getByText('15:00', { exact: true }).boundingBox(),
  ];
  expect(span?.x).toBeCloseTo(from?.x ?? NaN, -1);
  expect(span?.width).toBeCloseTo((to?.x ?? NaN) - (from?.x ?? NaN), -1);
  await expectAccessible(page);
});

test.each([['facilities', 'facilities_get_utilisation', /\d+%/]])(
  'the charts that %s sees say their values in words, readably in light and dark',
  async (as, tool, value) => {
    const page = await visit({ as, path: `/console/${tool}` });
    await expectText(page.getByRole('figure').first(), value);
    await expectAccessible(page);
    await button(page, 'Switch to dark mode').click();
    await expectAccessible(page);
  },
);

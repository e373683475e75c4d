import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CLOSE, notice, startsOf } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities'] });

/** The buttons that the organiser of a daily series gets when its room is closed for all of it. */
async function evicted(organiser: McpCaller, account: string, month: string, count: number) {
  const series = {
    start: `2026-${month}-01T09:00`,
    repeat: `FREQ=DAILY;COUNT=${count}`,
    attendees: ['00102'],
  };
  await organiser.call(BOOK, { room: 'Atlas', ...series });
  const closure = {
    start: `2026-${month}-01T00:00`,
    end: `2026-${month}-20T00:00`,
    reason: `Works ${month}`,
  };
  await (await company.mcp('facilities', 'facilities')).call(CLOSE, { room: 'Atlas', ...closure });
  return (await notice(company, await company.signIn(account), new RegExp(closure.reason))).followUps;
}

test('each date of a short series gets its button, with no id that a form would show', async () => {
  const buttons = await evicted(await company.mcp('facilities', 'employee'), 'employee', '06', 5);
  expect(startsOf(buttons.map((each) => each.arguments))).toEqual(
    [1, 2, 3, 4, 5].map((day) => `06-0${day}T09:00`),
  );
  expect(buttons[4].arguments.attendees).toEqual(['colleague@demo.example']);
});

test('a long series leads to a list of every date that still needs a room', async () => {
  const manager = await company.mcp('facilities', 'manager');
  const all = (await evicted(manager, 'manager', '07', 9)).at(-1);
  const { data, card } = await manager.call(all.tool, all.arguments);
  expect([all.label, data.count]).toEqual(['Show all 9 dates', 9]);
  const {
    cells,
    followUps: [rebook],
  } = card.blocks[0].rows[8];
  expect(cells[1]).toBe('Atlas');
  expect((await manager.call(rebook.tool, rebook.arguments)).data.attendees).toEqual(['Colin Colleague']);
  expect(startsOf((await manager.call(all.tool)).data.bookings)).toEqual(startsOf(data.bookings).slice(0, 8));
  expect((await (await company.mcp('facilities', 'colleague')).call(all.tool)).data.count).toBe(0);
});

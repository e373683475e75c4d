import { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import ICAL from 'ical.js';
import { BOOK, call, CANCEL, FEED, MOVE } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities'] });
let employee: HostClient, colleague: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
});

async function eventsIn(response: Response) {
  expect([response.status, response.headers.get('content-type')]).toEqual([
    200,
    'text/calendar; charset=utf-8',
  ]);
  return ICAL.Component.fromString(await response.text())
    .getAllSubcomponents('vevent')
    .map((component) => {
      const { uid, summary, sequence, startDate } = new ICAL.Event(component);
      const status = component.getFirstPropertyValue('status');
      return { uid, summary, sequence, status, start: startDate.toJSDate().toISOString().slice(0, 16) };
    });
}

const feedOf = async (client: HostClient) => new URL(String((await call(client, FEED)).data.url)).pathname;
const anonymously = (path: string) => new HostClient(company.url('host')).download(path);

test('Mondays at 09:00 in Warsaw are 08:00Z and then 07:00Z, in the result and in the .ics', async () => {
  const title = 'Żółć; 周会, "plan"\nEND:VEVENT';
  const { data, card } = await call(employee, BOOK, {
    room: 'Atlas',
    start: '2026-03-23T09:00',
    repeat: 'FREQ=WEEKLY;COUNT=2',
    title,
  });
  expect(data.occurrences).toMatchObject([
    { start: '2026-03-23T09:00:00+01:00' },
    { start: '2026-03-30T09:00:00+02:00' },
  ]);
  const path = card.blocks.find((block) => block.type === 'file')?.path ?? '';
  const events = await eventsIn(await employee.download(path));
  expect(events).toMatchObject([
    { start: '2026-03-23T08:00', summary: title },
    { start: '2026-03-30T07:00', summary: title },
  ]);
  expect((await colleague.download(path)).status).toBe(404);
  expect((await anonymously(path)).status).toBe(401);

  await call(employee, CANCEL, { id: data.id });
  expect(await eventsIn(await employee.download(path))).toMatchObject(
    events.map(({ uid }) => ({ uid, sequence: 1, status: 'CANCELLED' })),
  );
});

test('a feed needs no token, follows the bookings, and ends when it is replaced or revoked', async () => {
  const director = await company.signIn('director');
  expect((await call(director, FEED)).data.url).toBeNull();
  const { actions } = await director.propose('facilities_create_calendar_feed', {});
  const receipt = await director.confirm(actions[0].id);
  const path = await feedOf(director);
  expect(JSON.stringify(receipt)).not.toContain(path.split('/').at(-1));

  const { data } = await call(director, BOOK, { start: '2026-04-01T10:00', title: 'Board' });
  await call(director, MOVE, { id: data.id, start: '2026-04-01T12:00' });
  const ahead = (await eventsIn(await anonymously(path))).filter(({ start }) => start > '2026-03-11');
  expect(ahead).toMatchObject([{ summary: 'Board', start: '2026-04-01T10:00', sequence: 1 }]);

  await call(director, 'facilities_create_calendar_feed');
  const next = await feedOf(director);
  expect([(await anonymously(path)).status, (await anonymously(next)).status]).toEqual([404, 200]);
  await call(director, 'facilities_revoke_calendar_feed');
  expect((await anonymously(next)).status).toBe(404);
});

test('the feed says which calendars can load it', async () => {
  const card = JSON.stringify((await call(employee, FEED)).card);
  expect(card).toMatch(/Thunderbird.*Google Calendar, Outlook on the web .* cannot load it .*\.ics file/);
});

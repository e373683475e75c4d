import { randomUUID } from 'node:crypto';
import { type Card, leaveDecided } from '@atrium/contracts';
import { eventually, HostClient, TestCompany } from '@atrium/testing';
import ICAL from 'ical.js';
import { BOOK, CANCEL, FEED, LIST, MOVE, rows } from './support.js';

let company: TestCompany;
let employee: HostClient;
let colleague: HostClient;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'], now: '2026-03-10T08:10:00+01:00' });
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
});
afterAll(() => company.stop());

async function call(client: HostClient, tool: string, input: Record<string, unknown> = {}) {
  const { status, body } = await client.call(tool, input);
  if (status !== 200) throw new Error(`${tool}: ${JSON.stringify(body)}`);
  return body as { data: Record<string, unknown>; card: Card };
}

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

const notice = (client: HostClient, pattern: RegExp) =>
  eventually(async () => {
    const found = (await client.notifications()).filter(({ text }) => pattern.test(text));
    expect(found).toHaveLength(1);
    return found[0];
  });

const feedOf = async (client: HostClient) => new URL(String((await call(client, FEED)).data.url)).pathname;
const anonymously = (path: string) => new HostClient(company.url('host')).download(path);

test('at 08:10, 07:30–08:00 today is refused', async () => {
  const { body } = await employee.call(BOOK, { start: '2026-03-10T07:30', end: '2026-03-10T08:00' });
  expect(body).toMatchObject({ code: 'in_the_past' });
});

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

test('attendees hear of each change in their own time, and cannot change the booking', async () => {
  const newYork = await company.signIn('newyork');
  const request = {
    start: '2026-04-07T15:00',
    title: 'Kick-off',
    private: true,
    attendees: ['00104', 'newyork@demo.example'],
  };
  const { id } = (await call(employee, BOOK, request)).data;
  await notice(newYork, /^Emma Employee invited you to the meeting “Kick-off” in Birch: .*09:00–10:00/);
  expect((await call(newYork, 'facilities_get_booking', { id })).data.title).toBe('Kick-off');
  expect((await newYork.call(CANCEL, { id })).body).toMatchObject({ code: 'not_organizer' });

  await call(employee, MOVE, { id, start: '2026-04-07T16:00', invite: ['Colin Colleague'] });
  await notice(newYork, /^Changed: .*10:00–11:00/);
  await notice(colleague, /Kick-off/);
  await call(employee, MOVE, { id, uninvite: ['Colin'] });
  await notice(colleague, /no longer expects you/);
  await call(await company.signIn('facilities'), CANCEL, { id });
  for (const client of [employee, newYork]) await notice(client, /^The facilities team cancelled .*Kick-off/);
});

test('a closure lists and cancels the bookings in it, and their organiser can book again', async () => {
  const team = await company.signIn('facilities');
  const request = {
    room: 'Atlas',
    start: '2026-04-13T10:00',
    repeat: 'FREQ=DAILY;COUNT=3',
    title: 'Audit',
    attendees: ['00102'],
  };
  await call(employee, BOOK, request);
  const held = async () => rows((await call(employee, LIST, { search: 'Audit' })).data.bookings);
  const { actions } = await team.propose('facilities_close_room', {
    room: 'Atlas',
    start: '2026-04-14T00:00',
    end: '2026-04-15T10:00',
    reason: 'Painting',
  });
  expect(JSON.stringify(actions[0].preview)).toMatch(/1 booking will be cancelled.*Audit.*Emma Employee/);
  expect(await held()).toHaveLength(3);
  await team.confirm(actions[0].id);
  expect(await held()).toHaveLength(2);

  await notice(colleague, /Painting/);
  const [again] = (await notice(employee, /^Atlas is unavailable \(Painting\).*14 Apr/)).followUps;
  expect((await call(employee, again.tool, again.arguments)).data).toMatchObject({
    room: { name: 'Birch' },
    start: '2026-04-14T10:00:00+02:00',
    attendees: ['Colin Colleague'],
  });
});

test('approved leave offers, once, to release the bookings of those days', async () => {
  for (const start of ['2026-05-11T10:00', '2026-05-12T23:00', '2026-05-13T00:00'])
    await call(employee, BOOK, { start });
  const { employeeId } = company.caller('employee');
  const envelope = (status: string) => {
    const data = { id: randomUUID(), employeeId, status, from: '2026-05-11', to: '2026-05-12', half: null };
    return { id: randomUUID(), type: leaveDecided.type, v: 1, source: 'hr', entity: data.id, seq: 1, data };
  };
  const approved = envelope('approved');
  // Straight into HR's outbox, so that one event can be delivered twice.
  for (const each of [envelope('rejected'), approved, approved]) {
    await company.sql('hr', "INSERT INTO events.outbox (consumer, envelope) VALUES ('facilities', $1)", [
      each,
    ]);
  }
  for (const app of ['hr', 'facilities']) {
    await eventually(async () => expect(await company.sql(app, 'SELECT 1 FROM events.outbox')).toEqual([]));
  }
  const [release] = (await notice(employee, /2 room bookings during your leave/)).followUps;
  const { actions } = await employee.propose(release.tool, release.arguments);
  expect((await employee.confirm(actions[0].id)).receipts).toMatchObject([{ data: { released: 2 } }]);
  expect((await call(employee, LIST, { from: '2026-05-11' })).data.bookings).toMatchObject([
    { start: '2026-05-13T00:00:00+02:00' },
  ]);
});

test("a manager's approval of a morning off offers that morning's booking only", async () => {
  for (const start of ['2026-04-21T10:00', '2026-04-21T15:00']) await call(employee, BOOK, { start });
  const { data } = await call(employee, 'hr_request_leave', {
    from: '2026-04-21',
    to: '2026-04-21',
    half: 'morning',
  });
  await call(await company.signIn('manager'), 'hr_decide_leave', { id: data.id, decision: 'approve' });
  const [release] = (await notice(employee, /a room booking during your leave .*21 Apr/)).followUps;
  expect((await call(employee, release.tool, release.arguments)).data.bookings).toMatchObject([
    { start: '2026-04-21T10:00:00+02:00' },
  ]);
});

test("a leaver's bookings are released after their last day, even if the server was down then", async () => {
  await call(colleague, BOOK, {
    room: 'Atlas',
    start: '2026-06-01T10:00',
    title: 'Handover',
    attendees: ['00101'],
  });
  const { id } = (await call(employee, BOOK, { start: '2026-06-02T10:00', attendees: ['00102'] })).data;
  await call(colleague, 'facilities_create_calendar_feed');
  const feed = await feedOf(colleague);
  await call(await company.signIn('hr'), 'hr_end_employment', { employee: '00102', lastDay: '2026-03-11' });
  await eventually(async () => expect(await company.sql('hr', 'SELECT 1 FROM events.outbox')).toEqual([]));
  expect((await call(employee, LIST, { search: 'Handover' })).data.bookings).toHaveLength(1);

  await company.travelTo('2026-03-13T08:00Z');
  await notice(employee, /^Colin Colleague has left the company, so the meeting “Handover”/);
  await call(employee, BOOK, { room: 'Atlas', start: '2026-06-01T10:00' });
  expect((await call(employee, 'facilities_get_booking', { id })).data.attendees).toEqual([]);
  expect((await anonymously(feed)).status).toBe(404);
});

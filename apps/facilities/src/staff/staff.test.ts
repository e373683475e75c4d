import { randomUUID } from 'node:crypto';
import { employeeChanged, leaveDecided } from '@atrium/contracts';
import { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, call, FEED, LIST, notice, roomsOn } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities'] });
let employee: HostClient, colleague: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
});

const feedOf = async (client: HostClient) => new URL(String((await call(client, FEED)).data.url)).pathname;
const anonymously = (path: string) => new HostClient(company.url('host')).download(path);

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
  await company.settle();
  for (const app of ['hr', 'facilities'])
    expect(await company.sql(app, 'SELECT 1 FROM events.outbox')).toEqual([]);
  const [release] = (await notice(company, employee, /2 room bookings during your leave/)).followUps;
  const { actions } = await employee.propose(release.tool, release.arguments);
  expect((await employee.confirm(actions[0].id)).receipts).toMatchObject([{ data: { released: 2 } }]);
  expect((await call(employee, LIST, { from: '2026-05-11', to: '2026-05-31' })).data.bookings).toMatchObject([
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
  const [release] = (await notice(company, employee, /a room booking during your leave .*21 Apr/)).followUps;
  expect((await call(employee, release.tool, release.arguments)).data.bookings).toMatchObject([
    { start: '2026-04-21T10:00:00+02:00' },
  ]);
});

test("a leaver's bookings are released after their last day, even if no job ran on that day", async () => {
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
  await company.settle();
  expect(await company.sql('hr', 'SELECT 1 FROM events.outbox')).toEqual([]);
  expect((await call(employee, LIST, { search: 'Handover' })).data.bookings).toHaveLength(1);

  await company.travelTo('2026-03-13T08:00Z');
  await notice(company, employee, /^Colin Colleague has left the company, so the meeting “Handover”/);
  await call(employee, BOOK, { room: 'Atlas', start: '2026-06-01T10:00' });
  expect((await call(employee, 'facilities_get_booking', { id })).data.attendees).toEqual([]);
  expect((await anonymously(feed)).status).toBe(404);
});

test('a corrected last day brings back bookings and invitations', async () => {
  const day = '2026-06-09';
  const other = await company.mcp('facilities', 'finance');
  const manager = await company.mcp('facilities', 'manager');
  for (const hour of [10, 12]) await manager.call(BOOK, { room: 'Atlas', start: `${day}T${hour}:00` });
  await call(employee, BOOK, { room: 'Birch', start: `${day}T15:00`, attendees: ['manager@demo.example'] });
  const [{ person }] = await company.sql('facilities', 'SELECT person FROM directory.people WHERE id = $1', [
    company.caller('manager').employeeId,
  ]);
  const announce = (lastDay: string | null) => {
    const { type, v, source } = employeeChanged;
    const envelope = {
      id: randomUUID(),
      type,
      v,
      source,
      entity: person.id,
      seq: Date.now(),
      data: { ...person, lastDay },
    };
    return company.sql('hr', "INSERT INTO events.outbox (consumer, envelope) VALUES ('facilities', $1)", [
      envelope,
    ]);
  };

  await announce('2025-12-31');
  await company.settle();
  expect(await roomsOn(manager, day)).toEqual([]);
  await other.call(BOOK, { room: 'Atlas', start: `${day}T12:00` });
  await announce('2026-12-31');
  await company.settle();
  expect(await roomsOn(manager, day)).toEqual(['Atlas', 'Birch']);
});

import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, call, CANCEL, LIST, MOVE, notice, rows } from './support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities'] });
let employee: HostClient, colleague: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
});

test('at 08:10, 07:30–08:00 today is refused', async () => {
  company.setClock('2026-03-10T08:10:00+01:00');
  const { body } = await employee.call(BOOK, { start: '2026-03-10T07:30', end: '2026-03-10T08:00' });
  expect(body).toMatchObject({ code: 'in_the_past' });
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
  await notice(
    company,
    newYork,
    /^Emma Employee invited you to the meeting “Kick-off” in Birch: .*09:00–10:00/,
  );
  expect((await call(newYork, 'facilities_get_booking', { id })).data.title).toBe('Kick-off');
  expect((await newYork.call(CANCEL, { id })).body).toMatchObject({ code: 'not_organizer' });

  await call(employee, MOVE, { id, start: '2026-04-07T16:00', invite: ['Colin Colleague'] });
  await notice(company, newYork, /^Changed: .*10:00–11:00/);
  await notice(company, colleague, /Kick-off/);
  await call(employee, MOVE, { id, uninvite: ['Colin'] });
  await notice(company, colleague, /no longer expects you/);
  await call(await company.signIn('facilities'), CANCEL, { id });
  for (const client of [employee, newYork])
    await notice(company, client, /^The facilities team cancelled .*Kick-off/);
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

  await notice(company, colleague, /Painting/);
  const [again] = (await notice(company, employee, /^Atlas is unavailable \(Painting\).*14 Apr/)).followUps;
  expect((await call(employee, again.tool, again.arguments)).data).toMatchObject({
    room: { name: 'Birch' },
    start: '2026-04-14T10:00:00+02:00',
    attendees: ['Colin Colleague'],
  });
});

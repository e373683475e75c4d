import { randomUUID } from 'node:crypto';
import type { McpCaller, TestCompany } from '@atrium/testing';
import { BOOK, CANCEL, LIST, LIST_ALL, MOVE, RELEASE, rowButton, rows } from './support.js';

export function listing(company: () => TestCompany, newDay: () => string): void {
  let employee: McpCaller;
  let colleague: McpCaller;
  let facilities: McpCaller;
  beforeAll(async () => {
    employee = await company().mcp('facilities', 'employee');
    colleague = await company().mcp('facilities', 'colleague');
    facilities = await company().mcp('facilities', 'facilities');
  });

  test("pages through the caller's own upcoming bookings, each once", async () => {
    const manager = await company().mcp('facilities', 'manager');
    const start = `${newDay()}T10:00`;
    const ids = [];
    for (let count = 0; count < 3; count++) ids.push((await manager.call(BOOK, { start })).data?.id);
    await colleague.call(BOOK, { start });

    const first = await manager.call(LIST, { limit: 2 });
    const second = await manager.call(LIST, first.card?.followUps?.[0]?.arguments);
    const listed = [...rows(first.data?.bookings), ...rows(second.data?.bookings)].map(({ id }) => id);
    expect(listed).toHaveLength(3);
    expect(new Set(listed)).toEqual(new Set(ids));
    expect(second.data?.nextCursor).toBeNull();
    expect(rowButton(first.card, CANCEL)).toEqual({ id: listed[0] });
  });

  test("days are the caller's own, with both ends included", async () => {
    const newYork = await company().mcp('facilities', 'newyork');
    const [day, next] = [newDay(), newDay()];
    await newYork.call(BOOK, { start: `${day}T23:00` });
    const count = async (filter: object) =>
      rows((await newYork.call(LIST, { ...filter })).data?.bookings).length;
    expect(await count({ from: day, to: day })).toBe(1);
    expect(await count({ from: next })).toBe(0);
    expect(await count({ room: 'Juniper' })).toBe(1);
    expect(await count({ room: 'Hudson' })).toBe(0);
  });

  test.each([
    ['bad_cursor', { cursor: 'nonsense' }],
    ['end_before_start', { from: '2026-03-12', to: '2026-03-11' }],
  ])('a list is refused as %s', async (code, input) => {
    expect((await employee.call(LIST, input)).refusal?.code).toBe(code);
  });

  test('cancelling frees the room, once', async () => {
    const day = newDay();
    const request = { room: 'Atlas', start: `${day}T10:00` };
    const id = (await employee.call(BOOK, request)).data?.id;
    expect((await employee.call(CANCEL, { id }, { preview: true })).text).toMatch(
      /^Cancel the booking of Atlas.*\?$/,
    );
    expect((await employee.call(LIST, { from: day, to: day })).data?.bookings).toHaveLength(1);

    const replies = await Promise.all([1, 2, 3].map(() => employee.call(CANCEL, { id })));
    expect(replies.filter(({ data }) => data?.status === 'cancelled')).toHaveLength(1);
    expect(replies.filter(({ refusal }) => refusal?.code === 'already_cancelled')).toHaveLength(2);
    expect((await employee.call(LIST, { from: day, to: day })).data?.bookings).toEqual([]);
    expect((await colleague.call(BOOK, request)).data).toMatchObject({ room: { name: 'Atlas' } });
  });

  test("someone else's booking looks like a missing one, except to the facilities team", async () => {
    const id = (await employee.call(BOOK, { start: `${newDay()}T10:00` })).data?.id;
    const missing = await colleague.call(CANCEL, { id: randomUUID() });
    expect(missing.refusal?.status).toBe(404);
    expect(await colleague.call(CANCEL, { id })).toEqual(missing);
    expect(await colleague.call(CANCEL, { id: 'not-an-id' })).toEqual(missing);
    expect((await facilities.call(CANCEL, { id })).data).toMatchObject({
      status: 'cancelled',
      organizer: 'Emma Employee',
    });
  });

  test('a booking that is over is listed, and cannot be cancelled', async () => {
    const past = rows((await employee.call(LIST, { to: '2026-03-09' })).data?.bookings).find(
      ({ organizer }) => !organizer,
    );
    expect(past?.cancellable).toBe(false);
    expect((await employee.call(CANCEL, { id: past?.id })).refusal?.code).toBe('booking_over');
  });

  test("the facilities team searches everyone's bookings, and cannot find or open up a private one", async () => {
    const day = newDay();
    const start = `${day}T10:00`;
    const secret = await colleague.call(BOOK, { start, title: 'Budget cuts', private: true });
    await colleague.call(BOOK, { start, title: 'Budget 100%' });
    const found = async (search: string) =>
      rows((await facilities.call(LIST_ALL, { from: day, to: day, search })).data?.bookings).map(
        ({ title }) => title,
      );
    for (const search of ['budget', 'Colin', '%']) expect(await found(search)).toEqual(['Budget 100%']);
    expect(await found('birch')).toEqual([null]);
    expect((await facilities.call(MOVE, { id: secret.data?.id, visibility: 'public' })).refusal?.code).toBe(
      'not_organizer',
    );
    const asEmployee = await employee.call(LIST_ALL);
    expect(asEmployee.refusal?.code).toBe('forbidden');
  });

  test("one step releases the caller's own bookings on some days, and only those", async () => {
    const director = await company().mcp('facilities', 'director');
    const [first, second, third] = [newDay(), newDay(), newDay()];
    await director.call(BOOK, { start: `${first}T09:00`, repeat: 'FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR;COUNT=3' });
    await director.call(BOOK, { start: `${second}T15:00` });
    await colleague.call(BOOK, { start: `${second}T16:00`, attendees: ['director@demo.example'] });

    expect(
      (await director.call(RELEASE, { from: second, half: 'afternoon' }, { preview: true })).data,
    ).toMatchObject({
      bookings: [{ start: `${second}T15:00:00+02:00` }],
    });
    expect((await director.call(RELEASE, { from: first, to: second })).data?.released).toBe(3);
    expect((await director.call(LIST)).data?.bookings).toMatchObject([
      { start: `${second}T16:00:00+02:00`, organizer: 'Colin Colleague', cancellable: false },
      { start: `${third}T09:00:00+02:00`, cancellable: true },
    ]);
    expect((await director.call(RELEASE, { from: first, to: second })).refusal?.code).toBe(
      'nothing_to_release',
    );
  });
}

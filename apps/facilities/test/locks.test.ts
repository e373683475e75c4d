import { eventually, type McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import pg from 'pg';
import { BOOK, CANCEL, CLOSE, crowdOf, MOVE, RESTORE, rows, slot, weekdaysAfter } from './support.js';

const PREVIEW = { preview: true };

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, facilities: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
  facilities = await company.mcp('facilities', 'facilities');
});

const newDay = weekdaysAfter();

const untilWaiting = (count: number) =>
  eventually(async () =>
    expect(
      await company.sql(
        'facilities',
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      ),
    ).toHaveLength(count),
  );

/** Stops whoever would add a date to Atlas, with all the locks that they have taken by then. */
async function whileAtlasIsStuck<Result>(work: () => Promise<Result>): Promise<Result> {
  const blocker = new pg.Client(company.envOf('facilities').ATRIUM_DATABASE_URL);
  await blocker.connect();
  try {
    await blocker.query(`BEGIN; SELECT FROM rooms WHERE name = 'Atlas' FOR UPDATE`);
    return await work();
  } finally {
    await blocker.end();
  }
}

test("one person's stuck previews of a long series leave other rooms and the connections free", async () => {
  const series = { room: 'Atlas', start: '2026-03-11T06:00', repeat: 'FREQ=DAILY;COUNT=390' };
  const day = newDay();
  const previews = await whileAtlasIsStuck(async () => {
    const sent = Array.from({ length: 15 }, () => employee.call(BOOK, series, PREVIEW));
    await untilWaiting(1);
    const { data } = await colleague.call(BOOK, { room: 'Birch', ...slot(day, '10:00', '11:00') });
    const replies = [
      await colleague.call(MOVE, { id: data?.id, start: `${day}T12:00` }),
      await colleague.call(CANCEL, { id: data?.id }),
      await colleague.call(RESTORE, { ids: [data?.id] }),
      await facilities.call(CLOSE, { room: 'Birch', ...slot(day, '15:00', '16:00'), reason: 'Paint' }),
    ];
    expect(replies.filter((reply) => !reply.data)).toEqual([]);
    await untilWaiting(1);
    return sent;
  });
  const replies = await Promise.all(previews);
  const others = replies.filter(({ data }) => rows(data?.occurrences ?? []).length !== 390);
  expect(others.length).toBeLessThan(replies.length);
  expect(others.filter(({ refusal }) => refusal?.code !== 'too_many_at_once')).toEqual([]);
});

test('a preview that gets no turn is refused while the one before it is still stuck', async () => {
  const booking = { room: 'Atlas', ...slot(newDay(), '10:00', '11:00') };
  const [first] = await whileAtlasIsStuck(async () => {
    const stuck = employee.call(BOOK, booking, PREVIEW);
    await untilWaiting(1);
    expect((await employee.call(BOOK, booking, PREVIEW)).refusal?.code).toBe('too_many_at_once');
    return [stuck];
  });
  expect((await first)?.preview).toBeDefined();
});

test("one person's stuck commits hold three connections, and those that give up can be sent again", async () => {
  const booking = (room: string) => ({ room, ...slot(newDay(), '10:00', '11:00') });
  const [plain, { preview }] = [booking('Birch'), await employee.call(BOOK, booking('Birch'), PREVIEW)];
  const confirm = () =>
    employee.call(BOOK, preview?.arguments, {
      idempotencyKey: 'late-yes',
      fingerprint: preview?.fingerprint,
    });
  const first = await whileAtlasIsStuck(async () => {
    const stuck = Array.from({ length: 3 }, () => employee.call(BOOK, booking('Atlas')));
    await untilWaiting(3);
    const yes = confirm().catch((error: unknown) => error);
    const more = Array.from({ length: 20 }, () => employee.call(BOOK, plain));
    expect((await colleague.call(BOOK, booking('Birch'))).data).toBeDefined();
    await untilWaiting(3);
    expect((await Promise.all(more)).filter(({ refusal }) => refusal?.code !== 'too_many_at_once')).toEqual(
      [],
    );
    expect(await yes).toMatchObject({ code: 503 });
    return stuck;
  });
  const replies = [...(await Promise.all(first)), await confirm(), await employee.call(BOOK, plain)];
  expect(replies.filter(({ data }) => !data)).toEqual([]);
});

test('a booking that waited for its room sees the closure that went before it', async () => {
  const time = slot(newDay(), '10:00', '11:00');
  const [closed, booked] = await whileAtlasIsStuck(async () => {
    const closing = facilities.call(CLOSE, { room: 'Atlas', ...time, reason: 'Paint' });
    await untilWaiting(1);
    const booking = employee.call(BOOK, { room: 'Atlas', ...time });
    await untilWaiting(2);
    return [closing, booking];
  });
  expect([(await closed)?.data?.released, (await booked)?.refusal?.code]).toEqual([0, 'room_closed']);
});

test('crossing moves, "any room", restores and closures at once neither deadlock nor clash', async () => {
  const deadlocks = () =>
    company.sql('facilities', 'SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()');
  const before = await deadlocks();
  const crowd = await crowdOf(company, 6);
  // Its series reach into the week after, so it keeps away from the other tests' days.
  const nextDay = weekdaysAfter('2026-06-01');
  for (let round = 0; round < 4; round++) {
    const day = nextDay();
    const book = async (who: McpCaller, room: string, from: string) =>
      (await who.call(BOOK, { room, start: `${day}T${from}` })).data?.id;
    const cancelled = await book(facilities, 'Birch', '12:00');
    await facilities.call(CANCEL, { id: cancelled });
    const [first, second] = [await book(employee, 'Atlas', '09:00'), await book(colleague, 'Birch', '10:00')];
    const replies = await Promise.all([
      employee.call(MOVE, { id: first, room: 'Birch', start: `${day}T12:00` }),
      colleague.call(MOVE, { id: second, room: 'Atlas', start: `${day}T12:00` }),
      ...crowd.map((who) => who.call(BOOK, { start: `${day}T12:00`, repeat: 'FREQ=WEEKLY;COUNT=2' })),
      facilities.call(RESTORE, { ids: [cancelled] }),
      facilities.call(CLOSE, {
        ...(round % 2 ? { office: 'warsaw' } : { room: 'Atlas' }),
        ...slot(day, '12:30', '13:30'),
        reason: 'Drill',
      }),
    ]);
    expect(replies.filter(({ faultId }) => faultId)).toEqual([]);
    expect(replies.at(-1)?.data).toBeDefined();
  }
  const insideClosures = await company.sql(
    'facilities',
    `SELECT FROM occurrences o JOIN rooms r ON r.id = o.room_id
     JOIN closures c ON c.office_code = r.office_code AND coalesce(c.room_id, r.id) = r.id
     WHERE c.reason = 'Drill' AND o.released_at IS NULL AND o.starts_at < c.ends_at AND c.starts_at < o.ends_at`,
  );
  expect([insideClosures, await deadlocks()]).toEqual([[], before]);
});

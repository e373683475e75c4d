import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, LIST, RELEASE, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let colleague: McpCaller;

beforeAll(async () => {
  colleague = await company.mcp('facilities', 'colleague');
});

const newDay = weekdaysAfter();

test("one step releases the caller's own bookings on some days, and only those", async () => {
  const director = await company.mcp('facilities', 'director');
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

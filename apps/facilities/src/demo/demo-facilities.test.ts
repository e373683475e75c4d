import { TEST_NOW } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { people } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });

const bookingCount = () => company.sql('facilities', 'SELECT count(*) FROM bookings');

test('the demo has a year of bookings, and none ahead for the featured accounts, Atlas or Birch', async () => {
  const [counts] = await company.sql(
    'facilities',
    `SELECT count(DISTINCT date_trunc('month', starts_at))::int AS months, count(DISTINCT office_code)::int AS offices,
         count(*) FILTER (WHERE ends_at > $1 AND (name IN ('Atlas', 'Birch') OR organizer_id = ANY($2)))::int AS in_the_way
       FROM occurrences JOIN bookings ON bookings.id = booking_id JOIN rooms ON rooms.id = room_id`,
    [TEST_NOW, people.filter(({ featured }) => featured).map(({ id }) => id)],
  );
  expect(counts).toEqual({ months: 14, offices: 3, in_the_way: 0 });
});

test('a restart keeps the bookings and writes the demo no second time', async () => {
  const before = await bookingCount();
  await company.kill('facilities');
  await company.startApp('facilities');
  expect(await bookingCount()).toEqual(before);
});

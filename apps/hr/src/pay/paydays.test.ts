import { day, NINE_TO_FIVE, placement } from '../../test/histories.js';
import { paydayIn } from './paydays.js';

test.each([
  ['2026-02-01', 31, '2026-02-27'],
  ['2026-03-01', 10, '2026-03-10'],
  ['2026-12-01', 26, '2026-12-23'],
  ['2026-11-01', 1, '2026-10-30'],
])(
  'in the month of %s, day %d is paid on %s, also to someone who works only Mondays',
  async (month, due, paid) => {
    const mondays = placement('2020-01-01', {}, NINE_TO_FIVE.slice(0, 1));
    expect((await paydayIn(day(month), due, mondays)).toString()).toBe(paid);
  },
);

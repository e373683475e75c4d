import { periodOf } from './date-groups.js';

test.each([
  ['2026-03-10', 'Today'],
  ['2026-03-09', 'Yesterday'],
  ['2026-03-08', 'Previous 7 days'],
  ['2026-03-03', 'Previous 7 days'],
  ['2026-03-02', 'Previous 30 days'],
  ['2026-02-08', 'Previous 30 days'],
  ['2026-02-07', 'February 2026'],
  ['2025-12-31', 'December 2025'],
])('on 10 March 2026, %s is under “%s”', (day, heading) => {
  expect(periodOf(day, '2026-03-10')('en')).toBe(heading);
});

import { progressOf } from './progress.js';

const milestone = (due: string | null, done = false) => ({ title: '', due, done });

test.each([
  [[], 0, 'unplanned'],
  [[milestone('2026-03-10'), milestone(null)], 0, 'on_track'],
  [[milestone('2026-03-09'), milestone('2026-01-01', true)], 50, 'late'],
  [[milestone('2026-01-01', true)], 100, 'done'],
  [[milestone(null), ...Array(199).fill(milestone(null, true))], 99, 'on_track'],
])('case %# on 10 March', (milestones, progress, status) => {
  expect(progressOf(milestones, '2026-03-10')).toMatchObject({ progress, status });
});

import { deadlineOf, nextReminder } from './deadlines.js';

const day = (date: string) => new Date(`${date}T10:00:00Z`);
const fresh = { reportedAt: day('2026-11-30'), acknowledgedAt: null, answeredAt: null };
const acknowledged = { ...fresh, acknowledgedAt: day('2026-12-01') };

function remindersOf(concern, count: number) {
  const days = [concern.reportedAt];
  while (days.length <= count) days.push(nextReminder(concern, days.at(-1)));
  return days.slice(1).map((at) => at.toISOString().slice(0, 10));
}

test('an acknowledgement is due in 7 days, and is then asked for daily', () => {
  expect(remindersOf(fresh, 4)).toEqual(['2026-12-05', '2026-12-07', '2026-12-08', '2026-12-09']);
});

test('the outcome is due in 3 months, at the end of a shorter one, and is then asked for weekly', () => {
  expect(remindersOf(acknowledged, 3)).toEqual(['2027-02-14', '2027-02-28', '2027-03-07']);
});

test('nothing is owed once the outcome is given', () => {
  const answered = { ...acknowledged, answeredAt: day('2026-12-20') };
  expect([deadlineOf(answered), nextReminder(answered, day('2026-12-20'))]).toEqual([undefined, null]);
});

import { Throttle } from './throttle.js';

function requestsTaken(throttle: Throttle, who: string) {
  for (let taken = 0; taken < 5000; taken++) {
    try {
      throttle.take(who, 'en');
    } catch (error) {
      expect(error).toMatchObject({ status: 429, extra: { headers: { 'retry-after': expect.any(String) } } });
      return taken;
    }
  }
  return Infinity;
}

test('each caller has a limit of their own, which a rate limit of 0 lifts', () => {
  const throttle = new Throttle({ turnsPerMinute: 60 });
  expect([requestsTaken(throttle, 'a'), requestsTaken(throttle, 'b')]).toEqual([1200, 1200]);
  expect(requestsTaken(new Throttle({ turnsPerMinute: 0 }), 'a')).toBe(Infinity);
});

import { Throttle } from './throttle.js';

function send(throttle: Throttle, who: string, count: number) {
  for (let sent = 0; sent < count; sent++) throttle.take(who, 'en');
}

test('each caller has a limit of their own, which a rate limit of 0 lifts', () => {
  const throttle = new Throttle({ turnsPerMinute: 60 });
  send(throttle, 'a', 1200);
  send(throttle, 'b', 1200);
  expect(() => send(throttle, 'a', 1)).toThrow(
    expect.objectContaining({ status: 429, extra: { headers: { 'retry-after': expect.any(String) } } }),
  );
  expect(() => send(new Throttle({ turnsPerMinute: 0 }), 'a', 5000)).not.toThrow();
});

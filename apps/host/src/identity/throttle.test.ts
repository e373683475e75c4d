import { Throttle } from './throttle.js';

async function send(throttle: Throttle, who: string, count: number) {
  for (let sent = 0; sent < count; sent++) await throttle.take(who, 'en');
}

test('each caller has a limit of their own, which a rate limit of 0 lifts', async () => {
  const throttle = new Throttle({ turnsPerMinute: 60 });
  await send(throttle, 'a', 1200);
  await send(throttle, 'b', 1200);
  await expect(send(throttle, 'a', 1)).rejects.toThrow(
    expect.objectContaining({ status: 429, extra: { headers: { 'retry-after': expect.any(String) } } }),
  );
  await expect(send(new Throttle({ turnsPerMinute: 0 }), 'a', 5000)).resolves.toBeUndefined();
});

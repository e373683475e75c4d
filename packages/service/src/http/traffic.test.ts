import { EventEmitter } from 'node:events';
import { jest } from '@jest/globals';
import { Log } from '../log.js';
import { Traffic } from './traffic.ts';

function fullTraffic(limit: number) {
  const traffic = new Traffic(limit, { longestWaitMs: 0 } as never, new Log('test', 'silent'));
  const outcomes: string[] = [];
  const arrive = (url = '/work') => {
    const raw = new EventEmitter();
    const reply = { raw, request: { headers: {}, routeOptions: { url } } };
    traffic.admit(reply as never, (refusal) => outcomes.push(refusal?.code ?? 'admitted'));
    return raw;
  };
  const underWay = Array.from({ length: limit }, () => arrive());
  outcomes.length = 0;
  return { traffic, arrive, outcomes, underWay };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a request that ends frees its place, and the reserve has an end too', () => {
  const { traffic, arrive, outcomes, underWay } = fullTraffic(4);
  traffic.prefer('/yes');
  underWay[0].emit('close');
  for (const route of ['/work', '/work', '/yes', '/yes', '/healthz']) arrive(route);
  expect(outcomes).toEqual(['admitted', 'overloaded', 'admitted', 'overloaded', 'admitted']);
});

test('a flood of refusals is slowed down, and none of them is let in later', () => {
  const { arrive, outcomes, underWay } = fullTraffic(1);
  for (let sent = 0; sent < 300; sent++) arrive();
  expect(outcomes).toHaveLength(200);
  underWay[0].emit('close');
  jest.runAllTimers();
  expect(outcomes).toEqual(Array(300).fill('overloaded'));
});

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lossesSince, readPinned } from '../released/compare.mjs';
import { SCRIPTS } from './tree.js';

test('the commands, settings, routes, tools and exports that the release documents are all there', async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(SCRIPTS, 'released/surface.mjs'), join(SCRIPTS, '..')],
    { env: process.env, maxBuffer: Infinity },
  );
  expect(lossesSince(readPinned(), JSON.parse(stdout))).toEqual([]);
});

describe('a change to a tool', () => {
  const takes = ['id:string', 'unit="km"', 'seats:integer', 'stops[]:object'];
  const released = { 'tool a takes': takes, 'tool a requires': ['id'] };
  const swap = (from, to) => ({ 'tool a takes': takes.map((item) => (item === from ? to : item)) });

  test.each([
    ['it is gone', { 'tool a takes': undefined }, 'tool a takes: gone'],
    ['an argument is renamed', swap('id:string', 'key:string'), 'tool a takes: lost id:string'],
    ['a type changes', swap('id:string', 'id:integer'), 'tool a takes: lost id:string'],
    ['free text becomes a choice', swap('id:string', 'id="x"'), 'tool a takes: lost id:string'],
    ['a choice is gone', swap('unit="km"', 'unit="mi"'), 'tool a takes: lost unit="km"'],
    ['more is required', { 'tool a requires': ['id', 'why'] }, 'tool a requires: now also why'],
    ['a part requires more', { 'tool a requires': ['stops[].at'] }, 'tool a requires: now also stops[].at'],
  ])('is a loss if %s', (_case, change, loss) => {
    expect(lossesSince(released, { ...released, ...change })).toEqual([loss]);
  });

  test('is none if it accepts more', () => {
    const today = {
      'tool a takes': ['id:string', 'unit:string', 'seats:number', 'stops[]:object', 'car:object'],
      'tool a requires': ['car.plate'],
      'tool b requires': ['id'],
    };
    expect(lossesSince(released, today)).toEqual([]);
  });
});

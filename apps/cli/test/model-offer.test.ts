import { rmSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { DataFolder } from '../src/stack/data-folder.js';
import { offerLocalModel } from '../src/stack/model-offer.js';
import { privateFolder } from './helpers.js';

test.each([
  ['y\n', true],
  ['\n', false],
  ['maybe\n', false],
  ['', false],
])('the offer names the size, takes %j as %s, and is made once', async (typed, agrees) => {
  const folder = new DataFolder(privateFolder());
  const output = new PassThrough({ encoding: 'utf8' });
  expect(await offerLocalModel(folder, Readable.from([typed]), output)).toBe(agrees);
  expect(output.read()).toMatch(/2[.,]5 GB/);

  expect(await offerLocalModel(new DataFolder(folder.path), Readable.from(['y\n']), output)).toBe(false);
  expect(output.read()).toBeNull();
  expect(folder.wantsLocalModel()).toBe(agrees);
  rmSync(folder.path, { recursive: true });
});

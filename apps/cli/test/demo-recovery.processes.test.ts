import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, type RunningStack, startStack, untilReady } from '@atrium/testing';
import { askForTurn, expectBothStored } from './demo-support.js';
import { privateFolder, testOnLinux } from './helpers.js';
import { descendantsOf, expectAllToEnd, findDescendant } from './processes.js';

const root = privateFolder();
const folder = join(root, 'demo data');
let stack: RunningStack;

beforeAll(async () => {
  stack = await startStack({ env: { ATRIUM_DATA_DIR: folder } });
  await askForTurn(stack, 'book a room tomorrow at 3pm', '--yes');
  await askForTurn(stack, 'expense 42.50 EUR for a taxi yesterday', '--yes');
});

afterAll(async () => {
  await stack?.stop();
  rmSync(root, { recursive: true, force: true });
});

testOnLinux.each([
  ['facilities', 'apps/facilities/'],
  ['PostgreSQL', 'bin/postgres'],
])('starts %s again after it is killed', async (name, command) => {
  process.kill(findDescendant(stack.process.pid, command).pid, 'SIGKILL');
  await eventually(() => expect(stack.output.stdout).toContain(`${name} is back.`));
  await untilReady(stack.url);
  await eventually(() => expectBothStored(stack));
});

testOnLinux('leaves nothing when it is killed, and the next start has all that was stored', async () => {
  const children = descendantsOf(stack.process.pid);
  const marker = readFileSync(join(folder, 'atrium.json'), 'utf8');
  stack.process.kill('SIGKILL');
  await expectAllToEnd(children);

  stack = await startStack({ env: { ...stack.env, ATRIUM_NOW: '2026-03-10T12:00:00+01:00' } });
  await expectBothStored(stack);
  expect(readFileSync(join(folder, 'atrium.json'), 'utf8')).toBe(marker);
});

import { startStack } from '@atrium/testing';
import startPostgres from '../../../../packages/testing/dist/jest/setup.js';

/** A Thursday, late enough for the month to have a history. */
const NOW = '2026-03-26T10:00:00+01:00';

export default async function setup() {
  await startPostgres();
  if (process.env.TEST_STACK_URL) return;
  globalThis.sharedStack = await startStack({ env: { ATRIUM_NOW: NOW } });
  process.env.TEST_STACK_URL = globalThis.sharedStack.url;
}

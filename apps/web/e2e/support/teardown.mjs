import stopPostgres from '../../../../packages/testing/dist/jest/teardown.js';

export default async function teardown() {
  await Promise.all([globalThis.sharedStack?.stop(), stopPostgres()]);
}

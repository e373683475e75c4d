import { shared } from '../../../jest.config.mjs';

export default {
  ...shared,
  rootDir: '../../..',
  testMatch: ['<rootDir>/apps/web/e2e/*.test.ts'],
  globalSetup: '<rootDir>/apps/web/e2e/support/setup.mjs',
  globalTeardown: '<rootDir>/apps/web/e2e/support/teardown.mjs',
  // The files share one company, and one browser at a time is enough for two cores.
  maxWorkers: 1,
};

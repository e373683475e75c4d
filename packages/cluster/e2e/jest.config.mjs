import { shared } from '../../../jest.config.mjs';

// The cluster brings its own PostgreSQL, which it kills.
const { globalSetup: _setup, globalTeardown: _teardown, ...rest } = shared;

export default {
  ...rest,
  rootDir: '../../..',
  testMatch: ['<rootDir>/packages/cluster/e2e/*.test.ts'],
  testTimeout: 600_000,
};

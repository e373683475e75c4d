// A zone that no office has, so that any reliance on the machine's own shows. The workers inherit it.
process.env.TZ = 'Pacific/Chatham';

export const shared = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['/\\.atrium/', '/\\.turbo/'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2024',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
    // Built code is loaded once for each worker, except the helper that registers a test file's hooks.
    '/(apps|packages)/[^/]+/dist/(?!jest/).+\\.js$': '<rootDir>/packages/testing/dist/jest/load-once.js',
  },
  globalSetup: '<rootDir>/packages/testing/dist/jest/setup.js',
  globalTeardown: '<rootDir>/packages/testing/dist/jest/teardown.js',
  // A ceiling for a stuck test, not a measure of speed.
  testTimeout: 300_000,
  maxWorkers: 2,
};

export default {
  ...shared,
  testMatch: ['<rootDir>/{apps,packages}/*/{src,test}/**/*.test.ts', '<rootDir>/scripts/test/*.test.ts'],
};

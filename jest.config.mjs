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
    // A test must have the same Nest as the built code.
    '/node_modules/@nestjs/.+\\.js$': '<rootDir>/packages/testing/dist/jest/load-once.js',
  },
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/|@nestjs/)'],
  resolver: '<rootDir>/packages/testing/dist/jest/resolver.js',
  globalSetup: '<rootDir>/packages/testing/dist/jest/setup.js',
  globalTeardown: '<rootDir>/packages/testing/dist/jest/teardown.js',
  // A ceiling for a stuck test, not a measure of speed.
  testTimeout: 300_000,
  maxWorkers: 2,
  // A worker that holds every app, and writes their compile cache as it ends, needs more than jest's half second.
  workerGracefulExitTimeout: 10_000,
};

/** For apps in the workers' own processes: no office has this zone, so any reliance on the machine's own shows. */
export const inOddZone = (config) => () => {
  process.env.TZ = 'Pacific/Chatham';
  return { ...shared, ...config };
};

export default inOddZone({
  testMatch: ['<rootDir>/{apps,packages}/*/{src,test}/**/*.test.ts', '<rootDir>/scripts/test/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '\\.processes\\.test\\.ts$'],
});

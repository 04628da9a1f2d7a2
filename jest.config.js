// Another value gives every test other puzzles, questions and dice.
process.env.PLAYPROOF_TEST_SEED ||= '1';

const common = {
  transform: {
    '\\.m?[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2022' } }],
  },
  // Some libraries ship only as ES modules, and one file of the MongoDB driver uses import(), which Jest cannot run.
  transformIgnorePatterns: [
    '/node_modules/(?!jose/|age-encryption/|@noble/|@scure/|marked/|image-meta/|.*mongodb/lib/runtime_adapters)',
  ],
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  // Looking up a global is slow in Jest's sandbox, and simulations do little else.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array', 'Number', 'String', 'JSON', 'Infinity', 'Boolean'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.playproof'],
};
const withDatabase = {
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/injected/each-test.ts'],
};

export default {
  testTimeout: 180_000,
  maxWorkers: 2,
  // A worker keeps something of every file that it has run, and would end the suite at nearly 4 GB.
  workerIdleMemoryLimit: '1GB',
  reporters: ['default', '<rootDir>/test/support/count-reporter.cjs'],
  projects: [
    { ...common, displayName: 'unit', testMatch: ['<rootDir>/test/unit/**/*.test.ts'] },
    { ...common, ...withDatabase, displayName: 'server', testMatch: ['<rootDir>/test/server/**/*.test.ts'] },
    {
      ...common,
      ...withDatabase,
      displayName: 'browser',
      testMatch: ['<rootDir>/test/browser/**/*.test.ts'],
    },
  ],
};

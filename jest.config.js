const common = {
  transform: {
    '\\.[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2022' } }],
  },
  // jose ships only as an ES module.
  transformIgnorePatterns: ['/node_modules/(?!jose/)'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.playproof'],
};

export default {
  testTimeout: 180_000,
  maxWorkers: 2,
  reporters: ['default', '<rootDir>/test/support/count-reporter.cjs'],
  projects: [{ ...common, displayName: 'unit', testMatch: ['<rootDir>/test/unit/**/*.test.ts'] }],
};

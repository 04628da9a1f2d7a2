import all from '../../jest.config.js';

export default {
  ...all.projects.find(({ displayName }) => displayName === 'server'),
  displayName: 'proxy',
  rootDir: '../..',
  testMatch: ['<rootDir>/test/proxy/*.test.ts'],
  globalSetup: '<rootDir>/test/proxy/global-setup.ts',
  testTimeout: all.testTimeout,
  // A limit makes Jest use a worker, which is a new process and so trusts the new certificate.
  workerIdleMemoryLimit: '2GB',
};

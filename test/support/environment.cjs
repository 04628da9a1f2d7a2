const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const { compileFunction } = vm;
const compiled = new Map();

// Jest compiles every library again for each test file. This keeps V8's work for the worker's next file.
vm.compileFunction = (code, parameters, options) => {
  const cachedData = compiled.get(code);
  const made = compileFunction(code, parameters, { ...options, cachedData, produceCachedData: !cachedData });
  compiled.set(code, cachedData ?? made.cachedData);
  return made;
};

module.exports = class extends TestEnvironment {
  /** A page that has crashed makes its test time out, far from the cause, so a failure also gives the pages' errors. */
  handleTestEvent({ name, test }) {
    if (name === 'test_start') this.global.pageErrors = [];
    if (name === 'test_fn_failure')
      for (const text of new Set(this.global.pageErrors)) test.errors.push(`A page reported: ${text}`);
  }
};

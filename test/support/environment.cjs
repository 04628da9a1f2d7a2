// Jest compiles every library again for each test file. This keeps V8's work for the worker's next file.
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const { compileFunction } = vm;
const compiled = new Map();

vm.compileFunction = (code, parameters, options) => {
  const cachedData = compiled.get(code);
  const made = compileFunction(code, parameters, { ...options, cachedData, produceCachedData: !cachedData });
  compiled.set(code, cachedData ?? made.cachedData);
  return made;
};

module.exports = TestEnvironment;

// The server deals each browser test new targets, boards and dice. In CI a failure is printed and tried once more.
if (process.env.CI) jest.retryTimes(1, { logErrorsBeforeRetry: true });

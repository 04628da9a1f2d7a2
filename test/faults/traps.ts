/** Faults that wait for a request to happen to. A fault counts only once it has met one. */
export function createTraps() {
  const waiting = [];
  return {
    /** Resolves once `fault` has had its request and has run to its end. */
    set: (fault) =>
      new Promise((resolve, reject) => waiting.push((...args) => fault(...args).then(resolve, reject))),
    /** The next fault, if one is waiting. */
    take: () => waiting.shift(),
  };
}

import { Visitor, parseSync } from 'vite';

/**
 * On Node 20 an object that begins with a spread is a clone, and each key that is added to a clone makes a hidden class
 * that nothing shares. That takes ten times as long, and leaves garbage that only a full collection frees. An empty
 * spread in front changes no result, and makes an ordinary object. No line moves, so stack traces keep theirs.
 * @param {string} code
 */
export function withPlainSpreads(code) {
  /** @type {number[]} */
  const places = [];
  new Visitor({
    ObjectExpression({ properties: [first] }) {
      if (first?.type === 'SpreadElement') places.push(first.start);
    },
  }).visit(parseSync('chunk.js', code).program);
  return [0, ...places].map((from, i) => code.slice(from, places[i])).join('...null, ');
}

/** It runs last, as the bundler would drop an empty spread. @returns {import('vite').Plugin} */
export const plainSpreads = () => ({
  name: 'plain-spreads',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = withPlainSpreads(file.code);
  },
});

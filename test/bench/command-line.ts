import { parseArgs } from 'node:util';

const [flag, text] = [{ type: 'boolean' }, { type: 'string' }];
const options = {
  json: flag,
  quick: flag,
  profile: flag,
  offered: flag,
  students: text,
  runs: text,
  data: text,
  proxy: text,
};

/** Empty unless `npm run bench` is running, as other programs use the benchmarks' parts too. */
export const flags = {};

/** Fills in `flags`, and gives the names of the benchmarks. */
export function readCommandLine() {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  Object.assign(flags, values);
  return positionals;
}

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
};
export const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });

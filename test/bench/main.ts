// Runs the benchmarks of load, or those that are named: any file here whose name has no hyphen.
import { readdirSync } from 'node:fs';
import { flags, readCommandLine } from './command-line';

const LOAD = [
  'launches',
  'moves',
  'batchSizes',
  'runs',
  'term',
  'district',
  'districtTeacher',
  'overload',
  'bell',
  'growth',
  'bytes',
  'playable',
];
/** These say nothing with little data, so a quick run leaves them out unless they are named. */
const LONG = ['batchSizes', 'runs', 'term', 'district', 'districtTeacher', 'overload', 'growth', 'bytes'];

const known = readdirSync(new URL('.', import.meta.url))
  .map((file) => /^(\w+)\.ts$/.exec(file)?.[1])
  .filter((name) => name && name !== 'main');

const positionals = readCommandLine();
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(1);
}

const sizes = { quick: Boolean(flags.quick), data: flags.data };
for (const name of ['students', 'runs'].filter((one) => one in flags)) {
  sizes[name] = Number(flags[name]);
  if (Number.isInteger(sizes[name]) && sizes[name] > 0) continue;
  console.error(`--${name} takes a whole number above 0.`);
  process.exit(1);
}

const usual = LOAD.filter((name) => !flags.quick || !LONG.includes(name));
const figures = [];
for (const name of positionals.length > 0 ? positionals : usual) {
  console.error(`Running ${name}…`);
  try {
    figures.push(...(await (await import(`./${name}.ts`)).run(sizes)));
  } catch (error) {
    // The other benchmarks' figures are still wanted.
    console.error(`${name} could not finish.`, error);
    process.exitCode = 1;
  }
}

const rounded = (value) => (typeof value === 'number' ? Number(value.toPrecision(4)) : value);
if (flags.json) console.log(JSON.stringify(figures, null, 2));
else
  console.table(
    Object.fromEntries(
      figures.map(({ name, value, baseline, unit }) => [
        name,
        { value: rounded(value), baseline: rounded(baseline), unit },
      ]),
    ),
  );

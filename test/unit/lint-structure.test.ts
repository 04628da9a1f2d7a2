import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const TREE = {
  'shared/games/registry.ts': "export { chess } from './chess';\nexport { boolean } from './boolean';",
  'server/core/pets/index.ts': "export { Pets, type Pet } from './model';",
  'server/core/pets/model.ts': "export const Pets = defineModel<Pet>('pets', {});\nPets.deleteMany({});",
  'server/features/hen/index.ts': "export type { Egg } from '../egg';",
  'shared/hen/index.ts': "export type { Egg } from '../chick';",
  'shared/chick/index.ts': "export type { Egg } from '../egg';",
};

const zoo = 'server/features/zoo';
const chess = 'client/games/chess';
const withPets = (code) => `import { Pets } from '../../core/pets';\n${code};`;

/** [folder, a file in it, the rule that must reject it] */
const CASES = [
  ['server/lms', "import '../core/pets';", 'layers'],
  ['server/base/log', "export type { Platform } from '../../sandbox';", 'layers'],
  ['server/core/toys', "await import('../../features/zoo');", 'layers'],
  ['server/misc', "import '../core/pets';", 'layers'],
  ['server/cli', "import '../web/app';", null],

  [zoo, "import '../../core/pets/model';", 'through-index'],
  [zoo, "import type { Pet } from '../../core/pets/model';\nexport type Pair = Pet[];", 'through-index'],
  [zoo, "export type Pet = import('../../core/pets/model').Pet;", 'through-index'],
  [zoo, "export { feed } from '../../core/pets/food';", 'through-index'],
  [zoo, "export * from '../../core/food/bone';", 'through-index'],
  [zoo, "await import('../../core/pets/model');", 'through-index'],
  ['shared/rules', "import '../games/bublz/play';", 'through-index'],
  ['client/shell', "import '../../shared/rules/marks';", 'through-index'],
  ['client/shell', "import '../../shared/games/bublz';", null],

  ['server/features/egg', "export type { Hen } from '../hen';", 'no-folder-cycle'],
  ['shared/egg', "export type { Hen } from '../hen';", 'no-folder-cycle'],

  [chess, "import '../../ui/Dialog';", 'view-imports'],
  [`${chess}/live`, "await import('../../../shell/api');", 'view-imports'],
  [chess, "export type { GameHost } from '../contract';", 'view-imports'],
  [chess, "import '../chess960/Board';", 'view-imports'],
  [chess, "import '../kit/Tool';", 'view-imports'],
  [chess, "import '..';", 'view-imports'],
  [chess, "import 'chart.js';", 'view-imports'],
  [chess, "import '../kit';\nimport '../kit/teacher';\nimport '../../../shared/rules';", null],
  [`${chess}/live`, "import 'preact/hooks';\nimport '..';\nimport '../chess.css';", null],
  ['client/games/kit', "import '../../shell/api';", null],

  [zoo, "import '../../../shared/games/chess';", 'no-game-names'],
  ['client/teacher', "await import('../games/chess/Board');", 'no-game-names'],
  ['client/games/kit', "import '../chess';", 'no-game-names'],
  ['shared/api', "export type { Board } from '../games/chess';", 'no-game-names'],
  [zoo, "export const live = settings.game === 'boolean';", 'no-game-names'],
  [zoo, "switch (game) {\ncase 'chess':\nbreak;\n}", 'no-game-names'],
  [zoo, 'export const { rules } = games.chess;', 'no-game-names'],
  [zoo, 'export const BOTS = {\nchess: 1,\nboolean: 2,\n};', 'no-game-names'],
  ['config', 'export const link = `${url}?game=chess`;', 'no-game-names'],
  [zoo, "export const column = ['boolean', 'Set by the game.', z.boolean()];", null],
  [chess, "import '../../../shared/games/chess';\nexport const game = 'chess';", null],

  [zoo, "import 'ltijs';", 'no-restricted-imports'],
  [zoo, "await import('ltijs/dist/index.js');", 'no-restricted-imports'],

  [zoo, withPets('Pets.updateOne({}, {})'), 'owner-writes'],
  [zoo, withPets('Pets.findOneAndDelete({})'), 'owner-writes'],
  [zoo, withPets('Pets.find({}).deleteMany()'), 'owner-writes'],
  [zoo, withPets('Pets.collection.insertOne({})'), 'owner-writes'],
  [zoo, withPets('insertOnce(Pets, {})'), 'owner-writes'],
  [zoo, withPets('sharedInserter(Pets)'), 'owner-writes'],
  [zoo, withPets('driverCollection(Pets).drop()'), 'owner-writes'],
  [zoo, withPets('export const { collection } = Pets'), 'owner-writes'],
  [zoo, "import { Pets as Cats } from '../../core/pets';\nCats.create({});", 'owner-writes'],
  [zoo, "import * as pets from '../../core/pets';\npets.Pets.create({});", 'owner-writes'],
  [zoo, "export { Pets } from '../../core/pets';", 'owner-writes'],
  [zoo, "export * from '../../core/pets';", 'owner-writes'],
  [zoo, "connection.collection('pets').drop();", 'owner-writes'],
  ['server/features/backup', "connection.collection('pets').drop();", null],
  [
    zoo,
    withPets('Pets.find({}).lean();\nPets.collection.findOne({});\nsharedReader(Pets, {});\nfindAll(Pets)'),
    null,
  ],
].map(([folder, code, rule], i) => ({ file: `${folder}/case-${i}.ts`, code, rule }));

let diagnostics;
beforeAll(() => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'playproof-lint-'));
  for (const [file, code] of [...Object.entries(TREE), ...CASES.map(({ file, code }) => [file, code])]) {
    mkdirSync(path.join(cwd, path.dirname(file)), { recursive: true });
    writeFileSync(path.join(cwd, file), code);
  }
  for (const file of ['.oxlintrc.json', 'package.json', 'scripts/lint-structure.js'])
    cpSync(file, path.join(cwd, file));
  const oxlint = path.resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

const rulesAgainst = (file) =>
  diagnostics.filter(({ filename }) => filename === file).map(({ code }) => /\((.*)\)/.exec(code)[1]);

test.each(CASES)('$file breaks the rule $rule', ({ file, rule }) => {
  expect(rulesAgainst(file)).toEqual(rule ? [rule] : []);
});

test('the folder that defines a model may write it', () => {
  expect(rulesAgainst('server/core/pets/model.ts')).toEqual([]);
});

// An oxlint plugin for the structure that docs/architecture.md describes: layers, folders, games' views, and who writes a collection.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */
/** @typedef {{ from: string, target: string, to: string }} Crossing */

/** From the bottom up. */
const LAYERS = [['base'], ['lms'], ['core'], ['features'], ['web', 'cli', 'sandbox', 'demo']];
const FOLDER = /^(server\/(base|core|features|web)|server|shared\/games|shared)\/[^/.]+(?=\/|$)/;

/** What anyone may call on a model or on its `collection`. */
const READS =
  /^(find|findOne|findById|exists|distinct|aggregate|countDocuments|estimatedDocumentCount|name)$/;
/** What turns a query into a write. */
const CHAINED_WRITES = /^(update|delete|replace)(One|Many)$|^find\w+And/;
/** These reach collections by name, with no model. */
const RAW_FOLDERS = ['server/base/database', 'server/base/migrations', 'server/features/backup'];

const VIEW = /^client\/games\/(?!kit\/)[^/]+(?=\/)/;
/** What a game's view may import besides its own files. */
const FOR_VIEWS =
  /^(preact(\/hooks)?|shared\/.*|client\/games\/kit(\/(words|network|pixels|questions|teacher))?)$/;

const REGISTRY = 'shared/games/registry.ts';
/** A pattern for the name of any built-in game. */
const GAME = `(${[...readFileSync(REGISTRY, 'utf8').matchAll(/from '\.\/(.+)'/g)].map(([, name]) => name).join('|')})`;
const GAME_NAME = RegExp(`^${GAME}$`);
const GAME_FOLDER = RegExp(`^(shared|client)/games/${GAME}(/|$)`);
const GAME_PARAMETER = RegExp(`\\bgame=${GAME}\\b`);

/** @param {string} file */
const fromRoot = (file) => path.relative('.', file).replaceAll(path.sep, '/');
/** @param {string} file */
const folderOf = (file) => FOLDER.exec(file)?.[0];
/** @param {string} folder */
const layerOf = (folder) => LAYERS.findIndex((names) => names.includes(folder.split('/')[1] ?? ''));

/**
 * A package's name, or a path from the root.
 * @param {string} file
 * @param {string} specifier
 */
const targetOf = (file, specifier) =>
  specifier.startsWith('.')
    ? fromRoot(path.resolve(path.dirname(file), specifier)).replace(/\/index(\.[jt]s)?$/, '')
    : specifier;

/**
 * Null unless the import enters a folder of server/ or shared/ from outside it.
 * @param {string} file
 * @param {unknown} specifier
 * @returns {Crossing | null}
 */
function crossingOf(file, specifier) {
  if (typeof specifier !== 'string' || !specifier.startsWith('.')) return null;
  const target = targetOf(file, specifier);
  const [from = '', to] = [folderOf(fromRoot(file)), folderOf(target)];
  return to && to !== from ? { from, target, to } : null;
}

/** The folders that each folder imports, and the models that it defines. A rule is shown only one file at a time. */
function readFolders() {
  /** @type {Map<string | undefined, { imports: Set<string>, models: Set<string | undefined> }>} */
  const folders = new Map();
  const files = ['server', 'shared']
    .filter(existsSync)
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => fromRoot(`${top}/${file}`)));
  for (const file of files.filter((name) => name.endsWith('.ts'))) {
    const text = readFileSync(file, 'utf8');
    const folder = folders.get(folderOf(file)) ?? { imports: new Set(), models: new Set() };
    folders.set(folderOf(file), folder);
    for (const [, model] of text.matchAll(/const (\w+)[^=;]*=\s*defineModel\b/g)) folder.models.add(model);
    for (const [, specifier] of text.matchAll(/\b(?:from |import |import\()'([^']+)'/g)) {
      const crossing = crossingOf(file, specifier);
      if (crossing) folder.imports.add(crossing.to);
    }
  }
  return folders;
}
const FOLDERS = readFolders();

/**
 * The shortest chain of imports between two folders, if there is one.
 * @param {string} first
 * @param {string} last
 */
function chainBetween(first, last) {
  const chains = new Map([[first, [first]]]);
  for (const [folder, chain] of chains)
    for (const next of FOLDERS.get(folder)?.imports ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  return chains.get(last);
}

/**
 * A rule over every kind of import: of values or types, re-exported or dynamic.
 * @param {(file: string, specifier: string) => string | false | null | undefined} problemWith
 * @returns {Rule}
 */
const specifierRule = (problemWith) => ({
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType'(node) {
      const source = 'source' in node && node.source;
      const message = source && 'value' in source && problemWith(context.filename, String(source.value));
      if (message) context.report({ node, message });
    },
  }),
});

/**
 * The same, for the imports that cross between folders.
 * @param {(crossing: Crossing) => string | false | undefined} problemWith
 */
const importRule = (problemWith) =>
  specifierRule((file, specifier) => {
    const crossing = crossingOf(file, specifier);
    return crossing && problemWith(crossing);
  });

const viewImports = specifierRule((file, specifier) => {
  const [view, target] = [VIEW.exec(fromRoot(file))?.[0], targetOf(file, specifier)];
  if (!view || `${target}/`.startsWith(`${view}/`) || FOR_VIEWS.test(target)) return false;
  return `A view imports only its own files, shared, preact and client/games/kit (or its words, network, pixels, questions or teacher), and not ${target}.`;
});

const ASK_THE_GAME =
  'Only a game’s own folders and the two registries name it. Ask its Game or its TeachModule.';

/** @param {string} file */
const mayNameGames = (file) =>
  [REGISTRY, 'client/games/index.ts'].includes(fromRoot(file)) || GAME_FOLDER.test(fromRoot(file));

const gameImports = specifierRule(
  (file, specifier) => !mayNameGames(file) && GAME_FOLDER.test(targetOf(file, specifier)) && ASK_THE_GAME,
);

/**
 * A game's name may be an ordinary word, such as "boolean". So it counts only beside code that speaks of a game, or
 * as one of several keys that are games' names.
 * @type {Rule}
 */
const noGameNames = {
  create(context) {
    if (mayNameGames(context.filename)) return {};
    const { sourceCode } = context;
    const speaksOfGame = (/** @type {any} */ node) =>
      /game/i.test((sourceCode.lines[node.loc.start.line - 1] ?? '').replace(/'[^']*'/g, ''));
    const report = (/** @type {any} */ node) => context.report({ node, message: ASK_THE_GAME });
    return {
      ...gameImports.create?.(context),
      'Literal, TemplateElement'(/** @type {any} */ node) {
        const text = String(node.value?.cooked ?? node.value);
        const place = node.parent.type === 'SwitchCase' ? node.parent.parent : node;
        if (GAME_PARAMETER.test(text) || (GAME_NAME.test(text) && speaksOfGame(place))) report(node);
      },
      MemberExpression(/** @type {any} */ node) {
        if (!node.computed && GAME_NAME.test(node.property.name) && /game/i.test(node.object.name))
          report(node);
      },
      ObjectExpression(/** @type {any} */ node) {
        const keys = node.properties.map((/** @type {any} */ { key }) => key?.name ?? '');
        if (keys.filter((/** @type {string} */ key) => GAME_NAME.test(key)).length > 1) report(node);
      },
    };
  },
};

const layers = importRule(({ from, to }) => {
  if (!from.startsWith('server/') || !to.startsWith('server/')) return false;
  const stray = [from, to].find((folder) => layerOf(folder) < 0);
  if (stray) return `${stray} is in no layer.`;
  return (
    layerOf(to) > layerOf(from) && `${to} is in a layer above ${from}. Take what you need as an argument.`
  );
});

const throughIndex = importRule(({ target, to }) => target !== to && `Import ${to} through its index.ts.`);

const noFolderCycle = importRule(({ from, to }) => {
  const back = chainBetween(to, from);
  return back && `These folders import each other: ${[from, ...back].join(' → ')}.`;
});

/**
 * Whether this use of a model can only read. Anything unknown counts as a write, such as handing the model on.
 * @param {any} node
 * @returns {boolean}
 */
function onlyReads(node) {
  const { parent } = node;
  if (parent.type === 'TSTypeQuery' || ['sharedReader', 'findAll'].includes(parent.callee?.name)) return true;
  if (parent.type !== 'MemberExpression' || parent.computed) return false;
  if (parent.property.name === 'collection') return onlyReads(parent);
  for (let link = parent; /^(Member|Call)Expression$/.test(link.type); link = link.parent)
    if (CHAINED_WRITES.test(link.property?.name ?? '')) return false;
  return READS.test(parent.property.name);
}

/** @type {Rule} */
const ownerWrites = {
  create: (context) => ({
    'ImportSpecifier, ExportSpecifier, ImportNamespaceSpecifier, ExportAllDeclaration'(
      /** @type {any} */ node,
    ) {
      const owner = crossingOf(context.filename, (node.source ?? node.parent.source)?.value)?.to;
      const models = owner && FOLDERS.get(owner)?.models;
      if (!models || models.size === 0) return;
      if (!/^(Im|Ex)portSpecifier$/.test(node.type))
        return context.report({ node, message: `Import from ${owner} by name.` });
      const { name } = node.imported ?? node.local;
      if (!models.has(name)) return;
      const uses = context.sourceCode.getDeclaredVariables(node).flatMap(({ references }) => references);
      const writes = node.imported
        ? uses.map((use) => use.identifier).filter((use) => !onlyReads(use))
        : [node];
      for (const write of writes)
        context.report({
          node: write,
          message: `Only ${owner} writes ${name}. Give it a function for this.`,
        });
    },
    'CallExpression[callee.property.name="collection"]'(node) {
      if (!RAW_FOLDERS.includes(folderOf(fromRoot(context.filename)) ?? ''))
        context.report({ node, message: 'Reach a collection through its model.' });
    },
  }),
};

export default {
  meta: { name: 'structure' },
  rules: {
    layers,
    'through-index': throughIndex,
    'no-folder-cycle': noFolderCycle,
    'owner-writes': ownerWrites,
    'view-imports': viewImports,
    'no-game-names': noGameNames,
  },
};

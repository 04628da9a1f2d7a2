import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { gameScript } from './scripts/game-script.js';
import { licences } from './scripts/licences.js';
import { oneLanguage } from './scripts/one-language.js';
import { plainSpreads } from './scripts/plain-spreads.js';
import { precompress } from './scripts/precompress.js';

/** What the shell shares with games and teachers' pages. Left alone, each would be a small file and a round trip. */
const COMMON = [
  /client.(no-eval|games.index|marks.(marked|words)|shell.(api|news|persist|stopwatch))\.ts$/,
  /client.ui.(Dialog|Face|Loaded|NumberPad|OldData|Speak|box|double-tap|draft|format|lazy|preference|sound|title|touch|unload)\.tsx?$/,
  /shared.(lists|random|evidence|durations).index\.ts$/,
  /shared.attempt.(apply|progress|effort|fitted-grade|grade|learning)\.ts$/,
  /shared.(assessment.(expressions|numbers)|rules.(marks|supports)|learner.(choice|rows))\.ts$/,
  /client.(assessment.Question|collection.Keepsake)\.tsx$/,
  // The kit's pieces that most games use.
  /client.games.kit.(Actions|Tool|dialogs|frames|hint|levels|tunes|PracticeMeter)\.tsx?$/,
];

/** The oldest browsers, as Vite spells them. It rewrites newer syntax in scripts and styles, but adds no API. */
const OLDEST = manifest.browserslist.map((browser) => browser.replace(/(_saf)? /, ''));

const pages = (locale) => ({
  plugins: [preact(), oneLanguage(locale), licences(), gameScript(OLDEST), precompress()],
  resolve: {
    alias: {
      '@stdlib/assert-has-generator-support': fileURLToPath(
        new URL('scripts/has-generators.cjs', import.meta.url),
      ),
    },
  },
  build: {
    outDir: 'dist/client',
    target: OLDEST,
    emptyOutDir: locale === 'en',
    manifest: locale === 'en' ? 'manifest.json' : `manifest.${locale}.json`,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    // Each name in these lists is part of a learner's first load, so teachers' pages find their own scripts.
    modulePreload: { resolveDependencies: (file, needed) => (/.(teacher|Staff)-/.test(file) ? [] : needed) },
    rolldownOptions: {
      input: [
        'client/main.tsx',
        'client/research/main.tsx',
        'client/slip/main.tsx',
        'client/pages/launch.ts',
        'client/pages/sandbox.ts',
      ],
      output: {
        codeSplitting: {
          groups: [
            { name: 'common', test: (id) => COMMON.some((files) => files.test(id)) },
            // What a `lean.ts` shares with its game's `index.tsx` would otherwise be many small files.
            { name: 'classic', test: /games.\w+.(Classic\.tsx|classic-[\w-]+\.ts)$/ },
          ],
        },
      },
    },
  },
});

const server = {
  plugins: [plainSpreads()],
  build: {
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
    rolldownOptions: {
      input: ['server/cli/main.ts', 'server/web/tasks/thread.ts'],
      // Node keeps the maps in every thread's memory, and a stack trace needs only their places.
      output: { sourcemapExcludeSources: true },
    },
  },
};

/** `--mode es` builds the pages in Spanish, beside the English ones. */
export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(isSsrBuild ? server : pages(mode.length === 2 ? mode : 'en')),
  appType: 'custom',
  publicDir: false,
  logLevel: 'warn',
}));

import { readFileSync } from 'node:fs';

const FONT_LICENCE = 'node_modules/@fontsource-variable/fredoka/LICENSE';

/**
 * Puts the licences of what is bundled beside the bundle. Vite's own list has no fonts.
 * @returns {import("vite").Plugin}
 */
export function licences() {
  return {
    name: 'licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: 'licences/scripts.md' } } }),
    buildStart() {
      this.emitFile({ type: 'asset', fileName: 'licences/fredoka.txt', source: readFileSync(FONT_LICENCE) });
    },
  };
}

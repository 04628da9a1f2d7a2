import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { licences } from './scripts/licences.js';

const pages = {
  plugins: [preact(), licences()],
  build: {
    outDir: 'dist/client',
    manifest: 'manifest.json',
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: [
        'client/main.tsx',
        'client/research/main.tsx',
        'client/pages/launch.ts',
        'client/pages/sandbox.ts',
      ],
    },
  },
};

const server = {
  build: { outDir: 'dist/server', target: 'node20', sourcemap: true },
};

export default defineConfig(({ isSsrBuild }) => ({
  ...(isSsrBuild ? server : pages),
  appType: 'custom',
  publicDir: false,
  logLevel: 'warn',
}));

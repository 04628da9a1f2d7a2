#!/usr/bin/env node
process.setSourceMapsEnabled(true);
await import('../dist/server/main.js');

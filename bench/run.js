// Bundles the benchmark and runs it: `node bench/run.js HOME [--only CASE,…]`. It measures
// whatever is in dist/, which `npm run bench` builds first.

import { execFileSync } from 'node:child_process';

const ENTRIES = {
  main: 'src/main.ts',
  floor: 'src/programs/floor.ts',
  probe: 'src/programs/probe.ts',
};

for (const [name, entry] of Object.entries(ENTRIES)) {
  execFileSync(process.execPath, ['../scripts/bundle.js', entry, `dist/${name}.js`], {
    cwd: import.meta.dirname,
    stdio: 'inherit',
  });
}

await import(new URL('dist/main.js', import.meta.url).href);

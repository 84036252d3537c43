// Bundles one app into dist/. Usage, from the app's folder:
//   node ../../scripts/bundle.js ENTRY OUTPUT [--standalone] [--thread ENTRY]
// With --standalone the bundle is minified and needs no node_modules. A worker thread's entry keeps
// its name, and shares the bundle's chunks.

import { build } from 'esbuild';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { decoratorMetadata } from './bundling/decorator-metadata.js';
import { externalPackages } from './bundling/external-packages.js';
import { globalProcess } from './bundling/global-process.js';
import { sqliteBesideBundle } from './bundling/sqlite-beside-bundle.js';
import { withoutZodLocales } from './bundling/without-zod-locales.js';

const { values, positionals } = parseArgs({
  options: { standalone: { type: 'boolean' }, thread: { type: 'string', multiple: true } },
  allowPositionals: true,
});

const [entry = '', output = ''] = positionals;
const outdir = dirname(output);
const name = basename(output, '.js');
const threads = (values.thread ?? []).map((path) => ({ in: path, out: basename(path, '.ts') }));

// Chunks are named by their content, so those of earlier builds would pile up.
await mkdir(outdir, { recursive: true });
for (const file of await readdir(outdir)) {
  if (file.startsWith(`${name}-`)) await rm(join(outdir, file), { recursive: true });
}

await build({
  entryPoints: [{ in: entry, out: name }, ...threads],
  outdir,
  // One file would load every package at once, even those behind an `import()`.
  splitting: true,
  chunkNames: `${name}-[name]-[hash]`,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  minify: values.standalone,
  // As literals, V8 would build these patterns' Unicode tables while parsing, used or not.
  supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
  sourcemap: !values.standalone,
  sourcesContent: false,
  plugins: [
    withoutZodLocales,
    ...(values.standalone
      ? [sqliteBesideBundle, globalProcess]
      : [decoratorMetadata, externalPackages]),
  ],
  // Bundled CommonJS packages still call require() for Node's own modules, and use __dirname.
  banner: {
    js: [
      "import { createRequire as __createRequire } from 'node:module';",
      'const require = __createRequire(import.meta.url);',
      'const __dirname = import.meta.dirname;',
    ].join('\n'),
  },
  logLevel: 'warning',
});

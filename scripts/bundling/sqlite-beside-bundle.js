import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const PACKED = 'sqlite.wasm.gz';

/** Where the package's loader reads its WebAssembly. */
const READ = 'return readBinary(file)';
const READ_PACKED = `return require("node:zlib").gunzipSync(readBinary(locateFile("${PACKED}")))`;

/**
 * SQLite's WebAssembly goes beside the bundle, where it costs nothing until a database is read.
 * It is compressed, or it would be the larger part of the shipper.
 * @type {import('esbuild').Plugin}
 */
export const sqliteBesideBundle = {
  name: 'sqlite-beside-bundle',
  setup(bundler) {
    const folder = bundler.initialOptions.outdir ?? '';
    bundler.onLoad({ filter: /node-sqlite3-wasm\.js$/ }, async ({ path }) => {
      const loader = await readFile(path, 'utf8');
      if (!loader.includes(READ)) throw new Error(`${path} no longer says "${READ}".`);
      const binary = await readFile(path.replace(/\.js$/, '.wasm'));
      await writeFile(join(folder, PACKED), gzipSync(binary));
      return { contents: loader.replace(READ, READ_PACKED) };
    });
  },
};

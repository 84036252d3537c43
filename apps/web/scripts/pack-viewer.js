// Copies the pages that `burnwhy open` serves, and what they load, from dist/web to dist/viewer.
// They are compressed, since the shipper's package has to stay small.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const PAGES = ['search', 'session', 'compare', 'usage', 'board'];

/** How a page knows that it has no team: see src/api/local-viewer.ts. */
const MARK = '<meta name="burnwhy-viewer"/>';

const web = fileURLToPath(new URL('../../../dist/web', import.meta.url));
const viewer = join(web, '../viewer');

const files = readdirSync(web, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const assets = files.filter((file) => file.startsWith(join(web, '_next')));

const needed = new Set([
  join(web, 'icon.svg'),
  ...files.filter((file) => PAGES.includes(relative(web, dirname(file)))),
]);
// Assets are named by their content, so a file that holds an asset's name is one that loads it.
for (const file of needed) {
  const text = readFileSync(file, 'latin1');
  for (const asset of assets) if (text.includes(basename(asset))) needed.add(asset);
}

rmSync(viewer, { recursive: true, force: true });
for (const file of needed) {
  const content = file.endsWith('.html')
    ? readFileSync(file, 'utf8').replace('</head>', `${MARK}</head>`)
    : readFileSync(file);
  const target = join(viewer, `${relative(web, file)}.gz`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, gzipSync(content, { level: 9 }));
}

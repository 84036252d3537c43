// Packs the built shipper into dist/downloads, as a package without dependencies that the server
// offers. It has the root package's layout, so that the same code finds its files in both.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { create } from 'tar';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = join(ROOT, 'dist/downloads');
const COMMAND = 'bin/burnwhy.js';
const CONTENTS = ['LICENSE', COMMAND, 'bin/run-built.js', 'dist/collector-agent', 'dist/viewer'];

/**
 * @param {string} path From the root.
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = fs.statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return fs.readdirSync(join(ROOT, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/** @param {string} folder */
function manifestIn(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(fs.readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  return /** @type {{ version: string, license?: string, engines?: object }} */ (manifest);
}

/** @param {Map<string, Buffer | string>} files */
async function tarballOf(files) {
  const staging = fs.mkdtempSync(join(tmpdir(), 'burnwhy-pack-'));
  try {
    for (const [path, content] of files) {
      const staged = join(staging, 'package', path);
      fs.mkdirSync(join(staged, '..'), { recursive: true });
      fs.writeFileSync(staged, content);
      fs.chmodSync(staged, path === COMMAND ? 0o755 : 0o644);
    }
    // No owner and no time, so that every server of one build offers the same bytes.
    const options = { cwd: staging, gzip: true, portable: true, noMtime: true };
    const paths = [...files.keys()].map((path) => `package/${path}`);
    return await buffer(create(options, paths));
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
}

/**
 * A server may be running from this folder.
 * @param {string} name
 * @param {Buffer | string} content
 */
function replaceOutput(name, content) {
  const temporary = join(OUTPUT, `${name}.${process.pid}.tmp`);
  fs.mkdirSync(OUTPUT, { recursive: true });
  fs.writeFileSync(temporary, content);
  fs.renameSync(temporary, join(OUTPUT, name));
}

/** @type {Map<string, Buffer | string>} */
const files = new Map();
const digest = createHash('sha256');
for (const path of CONTENTS.flatMap(filesAt).sort()) {
  const content = fs.readFileSync(join(ROOT, path));
  files.set(path, content);
  digest.update(path).update(content);
}

const build = digest.digest('hex').slice(0, 12);
const { version } = manifestIn('apps/collector-agent');
const { license, engines } = manifestIn('.');
const manifest = {
  name: '@burnwhy/shipper',
  version,
  description: 'The burnwhy command: what your coding agents cost, and its shipper.',
  license,
  type: 'module',
  engines,
  bin: { burnwhy: COMMAND },
  build,
};
files.set('package.json', `${JSON.stringify(manifest, null, 2)}\n`);

const tarball = await tarballOf(files);
const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
replaceOutput('shipper.tgz', tarball);
replaceOutput('shipper.json', `${JSON.stringify({ version, build, integrity })}\n`);

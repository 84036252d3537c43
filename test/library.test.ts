import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIALECTS } from '@burnwhy/normalize/dialects';

const REPOSITORY = join(__dirname, '..');
const LIBRARY = join(REPOSITORY, 'libs/normalize');

// Other programs rely on these names. Add one with care, and never take one away.
const SCHEMAS = ['normalizedRecordSchema', 'sessionSchema', 'transcriptSchema'];
const PARSER = [
  'dialect',
  'findFiles',
  'parseFile',
  'parseStore',
  'readEventsSince',
  'snapshotCursor',
];
const EXPORTS = {
  '': ['DIALECTS', 'PARSERS', 'materializeCodexFamily', ...SCHEMAS],
  '/schemas': SCHEMAS,
  '/dialects': ['DIALECTS'],
  '/materializers': ['materializeCodexFamily'],
  ...Object.fromEntries(DIALECTS.map(({ id }) => [`/parsers/${id}`, PARSER])),
};

const LIST_EXPORTS = `
  const [name, ...entries] = process.argv.slice(1);
  const names = {};
  for (const entry of entries) names[entry] = Object.keys(await import(name + entry));
  console.log(JSON.stringify(names));`;

/** The packages that a built file imports, itself or through others. */
function packagesBehind(entry: string) {
  const files = new Set([join(LIBRARY, 'dist', entry)]);
  const packages = new Set<string>();
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:(?:import|export|\}).* from|import) ["'](.+)["'];$/gm,
    );
    for (const specifier of Array.from(imports, (match) => match[1]!)) {
      const built = file.endsWith('.d.ts') ? specifier.replace(/\.js$/, '.d.ts') : specifier;
      if (specifier.startsWith('.')) files.add(join(dirname(file), built));
      else packages.add(specifier);
    }
  }
  return [...packages].sort();
}

function manifestIn(folder: string) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    exports: Record<string, { types?: string }>;
    dependencies: Record<string, string>;
    peerDependencies?: Record<string, string>;
  };
}

describe.each([
  ['burnwhy/normalize', REPOSITORY],
  ['@burnwhy/normalize', LIBRARY],
])('%s', (name, folder) => {
  const manifest = manifestIn(folder);

  test('loads, and exports what was promised', () => {
    const args = ['--input-type=module', '--eval', LIST_EXPORTS, name, ...Object.keys(EXPORTS)];
    const listed = execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    expect(JSON.parse(listed)).toEqual(EXPORTS);
  });

  test('has its declarations, and declares what it loads', () => {
    const types = Object.values(manifest.exports).flatMap((entry) => entry.types ?? []);
    const present = types.filter((file) => existsSync(join(folder, file.replace('*', 'codex'))));
    expect(present).toHaveLength(5);
    const loaded = [...packagesBehind('index.js'), 'node-sqlite3-wasm'];
    const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
    const isDeclared = (path: string) =>
      Object.keys(declared).some((name) => `${path}/`.startsWith(`${name}/`));
    expect(loaded.filter((one) => !one.startsWith('node:') && !isDeclared(one))).toEqual([]);
  });
});

test('the dialects import nothing; the schemas and all types, only zod', () => {
  expect(packagesBehind('dialects.js')).toEqual([]);
  expect(packagesBehind('schemas.js')).toEqual(['zod']);
  expect(packagesBehind('types/public/index.d.ts')).toEqual(['zod']);
});

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { writeHome } from '../fixtures/testing/log';
import { cleanEnv } from './support/environment';
import { REPOSITORY, scratchDir } from './support/processes';

const SERVER = ['bin', 'prisma/migrations', 'dist/api', 'dist/web', 'dist/downloads'];
const SHIPPED = [...SERVER, 'dist/collector-agent', 'dist/viewer', 'libs/normalize/dist'];

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');

function filesUnder(folder: string) {
  return readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(join(REPOSITORY, path)).isFile());
}

test('npm packs all that the commands and the library read, and nothing else', () => {
  // Empty files of the same names, and no scripts, so that npm neither builds nor compresses.
  const names = ['bin', 'dist', 'libs/normalize/dist', 'prisma', 'scripts'].flatMap(filesUnder);
  const manifest = { ...(JSON.parse(read('package.json')) as object), scripts: {} };
  const cwd = writeHome(scratchDir(), [
    ...[...names, '.env'].map((path) => ({ path, text: '' })),
    { path: '.gitignore', text: read('.gitignore') },
    { path: 'package.json', text: JSON.stringify(manifest) },
  ]);
  const env = cleanEnv(scratchDir(), { npm_config_update_notifier: 'false' });
  const output = execFileSync('npm', ['pack', '--dry-run', '--json'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  const packed = Array.from(output.matchAll(/"path": "(.+)"/g), ([, path]) => path);

  expect(new Set(packed)).toEqual(new Set([...SHIPPED.flatMap(filesUnder), 'package.json']));
});

test('the image is given all that the server reads', () => {
  const copied = Array.from(read('Dockerfile').matchAll(/^COPY .* (\S+)$/gm), ([, to]) => to);
  expect(copied).toEqual(expect.arrayContaining(SERVER));
});

test('every package that the server imports is installed with it', () => {
  const { dependencies } = JSON.parse(read('package.json')) as { dependencies: object };
  const imported = filesUnder('dist/api')
    .filter((path) => path.endsWith('.js'))
    .flatMap((path) => [
      ...read(path).matchAll(/^(?:import|\}) (?:.*from )?"((?:@[^/]+\/)?[^./"][^/"]*)/gm),
    ])
    .map(([, name = '']) => name);

  expect(imported).toContain('pg');
  expect(imported.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});

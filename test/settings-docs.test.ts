import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './support/processes';

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');
const variablesIn = (text: string) => text.match(/\bBURNWHY_[A-Z_]*[A-Z]\b/g) ?? [];

test('the page of settings names every variable that is read, and no other', () => {
  const sources = readdirSync(join(REPOSITORY, 'apps')).flatMap((app) =>
    readdirSync(join(REPOSITORY, 'apps', app, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test)\.ts$/.test(name))
      .map((name) => join('apps', app, 'src', name)),
  );
  const used = [...sources, 'docker-compose.yml'].flatMap((path) => variablesIn(read(path)));

  expect(new Set(variablesIn(read('docs/settings.md')))).toEqual(new Set(used));
});

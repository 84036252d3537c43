import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isStale } from '../../scripts/setup/lockfile.js';
import { nodeVersionProblem } from '../../scripts/setup/node-version.js';
import { Child } from '../support/child';
import { cleanEnv } from '../support/environment';
import { REPOSITORY, scratchDir } from '../support/processes';

test.each(['20.19.0', '20.20.2', '22.12.0', '24.0.0', '26.1.0'])('Node %s will do', (version) => {
  expect(nodeVersionProblem(version)).toBeNull();
});

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused', (version) => {
  expect(nodeVersionProblem(version)).toContain(`This is Node ${version}`);
});

describe('an installation', () => {
  const zod = { 'node_modules/zod': { version: '4.0.0' } };

  test.each([
    ['lacks a package', {}],
    ['has another version', { 'node_modules/zod': { version: '3.0.0' } }],
  ])('is stale when it %s', (_, installed) => {
    expect(isStale(zod, installed)).toBe(true);
  });

  test("is current without another platform's packages, or with extra ones", () => {
    const wanted = { '': { version: '1.0.0' }, ...zod, 'node_modules/mac': { optional: true } };
    expect(isStale(wanted, { ...zod, 'node_modules/extra': { version: '1.0.0' } })).toBe(false);
  });
});

describe('a task in a fresh checkout', () => {
  /** A project whose `nx`, `jest` and launcher only say that they ran. */
  async function checkout() {
    const root = scratchDir();
    cpSync(join(REPOSITORY, 'scripts'), join(root, 'scripts'), { recursive: true });
    writeFileSync(join(root, 'scripts/pack-shipper.js'), '');
    for (const name of ['nx', 'jest']) {
      mkdirSync(join(root, name));
      const manifest = { name, version: '1.0.0', bin: 'cli.js' };
      writeFileSync(join(root, name, 'package.json'), JSON.stringify(manifest));
      writeFileSync(
        join(root, name, 'cli.js'),
        `console.log('${name}', process.argv.slice(2)); process.exit(process.env.FAIL === '${name}' ? 3 : 0);`,
      );
    }
    mkdirSync(join(root, 'dist/launcher'), { recursive: true });
    writeFileSync(
      join(root, 'dist/launcher/main.js'),
      `const timer = setTimeout(() => {}, 120_000);
       process.on('SIGTERM', () => { console.log('stopped'); clearTimeout(timer); });
       console.log('launched');`,
    );
    const { scripts } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
    const devDependencies = { nx: 'file:nx', jest: 'file:jest' };
    const manifest = { type: 'module', scripts, devDependencies };
    writeFileSync(join(root, 'package.json'), JSON.stringify(manifest));

    const npm = (args: string[], env = {}) =>
      new Child('npm', args, { cwd: root, env: cleanEnv(root, { ...OFFLINE, ...env }) });
    await npm(['install', '--package-lock-only']).outcome;
    return npm;
  }
  const OFFLINE = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };

  test('installs once, whatever NODE_ENV says, and passes arguments on', async () => {
    const npm = await checkout();
    const first = await npm(['test', '--', '-t', 'two words'], { NODE_ENV: 'production' }).outcome;
    expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('Installing') });
    expect(first.stdout).toContain("jest [ '-t', 'two words' ]");
    expect(first.stdout).not.toContain('run-many');

    const second = await npm(['test']).outcome;
    expect(second).toMatchObject({ code: 0, stderr: expect.not.stringContaining('Installing') });
  });

  test("stops at a failed build, and shows the build's output", async () => {
    const npm = await checkout();
    const { code, stdout, stderr } = await npm(['test'], { FAIL: 'nx' }).outcome;
    expect(code).toBe(3);
    expect(stderr).toContain('run-many');
    expect(stdout).not.toContain('jest [');
  });

  test.each([
    ['SIGTERM', 0],
    ['SIGKILL', -1],
  ] as const)('stops the launcher when npm alone gets %s', async (signal, code) => {
    const npm = (await checkout())(['start']);
    await npm.printed(/launched/);
    const outcome = await npm.stop(signal);
    expect(outcome).toMatchObject({ code, stdout: expect.stringMatching(/stopped\n$/) });
  });
});

test.each(['burnwhy', 'burnwhy-server'])('%s says how to build it', async (command) => {
  const root = scratchDir();
  cpSync(join(REPOSITORY, 'bin'), join(root, 'bin'), { recursive: true });
  cpSync(join(REPOSITORY, 'package.json'), join(root, 'package.json'));
  mkdirSync(join(root, 'scripts'));
  const child = new Child(process.execPath, [join(root, `bin/${command}.js`)], {
    env: cleanEnv(root),
  });
  expect(await child.outcome).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm run build'),
  });
});

import { SHIPPER_RELEASE_PATH, SHIPPER_TARBALL_PATH, type UsageReport } from '@burnwhy/contract';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { create, extract } from 'tar';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { buildFixtureHome } from '../../../fixtures/testing/databases';
import { writeHome } from '../../../fixtures/testing/log';
import { Child } from '../../../test/support/child';
import { cleanEnv } from '../../../test/support/environment';
import { eventually } from '../../../test/support/eventually';
import { describeWith } from '../../../test/support/optional';
import { REPOSITORY, scratchDir } from '../../../test/support/processes';
import { commandLine } from '../src/hooks/command-line';
import type { ServiceReport } from '../src/service/report';
import { officeNetwork } from './testing/office-network';
import { StandInPrograms } from './testing/stand-in-programs';
import { StandInServer } from './testing/stand-in-server';

const BLOCK_BYTES = 4096;
const home = join(scratchDir(), `Zoë's "5% $HOME" 家`);
const root = join(home, 'npm/shipper');
const env: Record<string, string> = {};

fs.mkdirSync(root, { recursive: true });
extract({ file: join(REPOSITORY, 'dist/downloads/shipper.tgz'), cwd: root, strip: 1, sync: true });

function spawn(args: string[], more: Record<string, string> = {}) {
  const options = { cwd: home, env: cleanEnv(home, { ...env, ...more }) };
  return new Child(process.execPath, [join(root, 'bin/burnwhy.js'), ...args], options);
}

const run = (...args: string[]) => spawn(args).outcome;
const manifest = () => JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8')) as object;
const saying = (text: string) => expect.stringContaining(text) as string;

describe('the unpacked shipper, with no other package in reach', () => {
  const elsewhere = { HOME: scratchDir() };
  beforeAll(() => buildFixtureHome(elsewhere.HOME));

  test('takes less than 5 MB of disk, and asks npm for nothing', () => {
    const blocks = fs
      .readdirSync(root, { recursive: true, encoding: 'utf8' })
      .map((name) => Math.ceil(fs.statSync(join(root, name)).size / BLOCK_BYTES));
    expect(blocks.reduce((sum, count) => sum + count) * BLOCK_BYTES).toBeLessThan(5_000_000);
    expect(Object.keys(manifest()).filter((key) => /dependencies|scripts/i.test(key))).toEqual([]);
  });

  test('reads logs and databases', async () => {
    const { stdout, stderr } = await spawn(['stats', '--json'], elsewhere).outcome;
    expect(stderr).toBe('');
    expect(Object.keys((JSON.parse(stdout) as UsageReport).agents)).toEqual(
      expect.arrayContaining(['claude-code', 'goose']),
    );
  });

  test('serves its pages', async () => {
    const viewer = spawn(['open', '--no-browser'], elsewhere);
    try {
      const link = await viewer.printed(/http:\S+(?=\s)/);
      const [, script = ''] = /<script src="(.+?)"/.exec(await (await fetch(link)).text()) ?? [];
      const { headers } = await fetch(new URL(script, link));
      expect(headers.get('content-type')).toContain('javascript');
    } finally {
      await viewer.stop();
    }
  });
});

// Each of these goes on from where the one before ended.
describeWith('Linux', process.platform === 'linux')("a laptop on an office's network", () => {
  const startScript = commandLine([join(home, '.config/burnwhy/service/burnwhy-shipper')], 'linux');
  const unit = join(home, '.config/systemd/user/burnwhy.service');
  // Like the real one, it passes on none of the shell's variables.
  const programs = new StandInPrograms({
    systemctl: `case $2 in stop|restart) test -f "$state" && kill "$(cat "$state")" && rm "$state";; esac
      case $2 in
        is-*) test -f "$state";;
        restart) env -i ${startScript} >/dev/null 2>&1 & echo $! > "$state";;
      esac`,
  });
  let server: StandInServer;
  let network: Awaited<ReturnType<typeof officeNetwork>>;

  function writeSession(id: string, folder = '.claude') {
    const { path, text } = new ClaudeLog(id).prompt().response(id, [10, 10]);
    writeHome(home, [{ path: path.replace('.claude', folder), text }]);
  }

  const arrivalOf = (id: string) => eventually(id, () => server.wire.includes(`"${id}"`));
  const status = async () =>
    JSON.parse((await run('service', 'status', '--json')).stdout) as ServiceReport;

  function offer(files: Record<string, string>, checksumOf?: string) {
    const [folder, build] = [scratchDir(), 'beef'];
    fs.cpSync(root, join(folder, 'package'), { recursive: true });
    const changed = { ...files, 'package.json': JSON.stringify({ ...manifest(), build }) };
    for (const [path, text] of Object.entries(changed))
      fs.writeFileSync(join(folder, 'package', path), text);
    create({ file: join(folder, 'packed'), cwd: folder, sync: true }, ['package']);
    const tarball = fs.readFileSync(join(folder, 'packed'));
    const integrity = `sha512-${hash('sha512', checksumOf ?? tarball, 'base64')}`;
    server.downloads.set(SHIPPER_TARBALL_PATH, tarball);
    server.downloads.set(
      SHIPPER_RELEASE_PATH,
      JSON.stringify({ version: '9.0.0', build, integrity }),
    );
  }

  beforeAll(async () => {
    server = await StandInServer.start();
    network = await officeNetwork(server.url);
    Object.assign(env, network.env, { PATH: programs.PATH, CODEX_HOME: join(home, 'codex') });
    writeSession('at-home');
    writeSession('at-work', '.claude-work');
    fs.mkdirSync(join(home, '.cursor'));
  });
  afterAll(async () => {
    await new Child('systemctl', ['--user', 'stop'], { env: { PATH: programs.PATH } }).outcome;
    network.close();
    server.stop();
  });

  test('is told which variable names a private authority', async () => {
    const args = ['setup', network.url, '--token', 'good-token', '--no-homes'];
    const outcome = await spawn(args, { SSL_CERT_FILE: '' }).outcome;
    expect(outcome).toMatchObject({ code: 1, stderr: saying('set NODE_EXTRA_CA_CERTS') });
    expect(programs.takeCalls()).toEqual([]);
  });

  test('without systemd, gets all else and a line that starts the shipper', async () => {
    const args = ['setup', network.url, '--token', 'good-token', '--no-homes', '--no-hook'];
    expect(await spawn(args, { PATH: scratchDir() }).outcome).toEqual({
      code: 1,
      stdout: saying('knows this device'),
      stderr: saying(`nice ${startScript} &`),
    });
  });

  test('is set up by one command, and ships both its folders through the proxy', async () => {
    const outcome = await run('setup', network.url, '--token', 'good-token');
    expect(outcome).toMatchObject({ code: 0, stderr: '', stdout: saying('No check failed.') });
    expect(programs.takeCalls()).toContain(`systemctl --user enable ${unit}`);
    expect(fs.readFileSync(join(home, '.cursor/hooks.json'), 'utf8')).toContain('hook cursor');
    await arrivalOf('at-home');
    await arrivalOf('at-work');
  });

  test('has one shipper at a time, and a log', async () => {
    expect(await run('sync')).toMatchObject({ code: 1, stderr: saying('Another burnwhy') });
    const report = await status();
    expect(report).toMatchObject({ enabled: true, running: true, outdated: [] });
    expect(report.variables).toEqual(['CODEX_HOME', 'SSL_CERT_FILE', 'HTTPS_PROXY']);
    expect(fs.readFileSync(report.log, 'utf8')).toContain('Started Burnwhy');
  });

  test('can be set up again without a token, and keeps out a folder that was removed', async () => {
    await run('homes', 'remove', join(home, '.claude-work'));
    const { code, stdout } = await run('setup', network.url, '--no-service');
    expect({ code, stdout }).toEqual({ code: 0, stdout: saying('hooks.json already') });
    expect(stdout).not.toContain('.claude-work');
  });

  test.each([
    ['does not match the checksum', {}, 'other bytes'],
    ['does not start', { 'bin/burnwhy.js': 'process.exit(1)' }, undefined],
  ])('keeps its shipper when the offered one %s', async (fault, files, checksumOf) => {
    const before = manifest();
    offer(files, checksumOf);
    expect(await run('update')).toMatchObject({ code: 1, stderr: saying(fault) });
    expect(manifest()).toEqual(before);
    expect(fs.readdirSync(join(root, '..'))).toEqual(['shipper']);
  });

  test("takes the server's shipper when asked, and goes on shipping", async () => {
    offer({});
    expect(await run('update')).toMatchObject({ code: 0, stdout: saying('Restarted the service') });
    expect(manifest()).toMatchObject({ build: 'beef' });
    writeSession('after-update');
    await arrivalOf('after-update');
  });

  test('is rid of the service, and of the password that it kept', async () => {
    expect((await run('service', 'uninstall')).code).toBe(0);
    expect([unit, join(home, '.config/burnwhy/service')].filter(fs.existsSync)).toEqual([]);
    await eventually('the service to end', async () => !(await status()).running);
  });
});

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { writeHome } from '../../../fixtures/testing/log';
import { scratchDir } from '../../../test/support/scratch';
import { Service } from '../src/service/service';
import { adoptVariables } from '../src/service/variables';
import { findFurtherHomes } from '../src/setup/find-homes';
import { StandInPrograms } from './testing/stand-in-programs';

const AWKWARD = `Zoë's "5% $HOME" \\ <&> 家`;

function serviceOn(platform: string, name: string, env: Record<string, string>) {
  const parent = scratchDir();
  const home = join(parent, name);
  const folders = { config: home, state: home, cache: home };
  return { parent, home, service: new Service(folders, { home, platform, env }) };
}

describe('under systemd', () => {
  test('the unit takes no part of a path for a specifier, a variable or a quote', () => {
    const { parent, service } = serviceOn('linux', AWKWARD, {});
    service.define('/usr/bin/node', '/opt/burnwhy');
    expect(readFileSync(service.manager.file, 'utf8').split('\n')).toEqual(
      expect.arrayContaining([
        String.raw`ExecStart=/bin/sh "${parent}/Zoë's \"5%% $$HOME\" \\ <&> ${'家'}/service/burnwhy-shipper"`,
        'Restart=on-failure',
        'Nice=10',
      ]),
    );
  });

  test('an edited unit is noticed', () => {
    const { service } = serviceOn('linux', 'ada', {});
    const settings = service.define('/usr/bin/node', '/opt/burnwhy');
    expect(service.isDefinedBy(settings)).toBe(true);
    writeFileSync(service.manager.file, 'Nice=0\n', { flag: 'a' });
    expect(service.isDefinedBy(settings)).toBe(false);
  });

  test("a failure is told in the manager's own words", () => {
    const { PATH } = new StandInPrograms({ systemctl: 'echo "No bus." >&2; exit 1' });
    expect(() => serviceOn('linux', 'ada', { PATH }).service.manager.start()).toThrow(
      '"systemctl --user daemon-reload" failed: No bus.',
    );
  });
});

test('under launchd, a loaded agent is taken out before it is loaded again', async () => {
  const programs = new StandInPrograms({
    launchctl: `case $1 in
      print) test -f "$state";;
      bootstrap) test ! -f "$state" && touch "$state";;
      bootout) rm "$state";;
    esac`,
  });
  const { parent, service } = serviceOn('darwin', AWKWARD, { PATH: programs.PATH });
  const { manager } = service;
  service.define('/usr/bin/node', '/opt/burnwhy');
  expect(readFileSync(manager.file, 'utf8')).toContain(
    `<string>${parent}/Zoë's "5% $HOME" \\ &#60;&#38;&#62; 家/service/burnwhy-shipper</string>`,
  );

  await manager.start();
  await manager.start();
  expect(programs.takeCalls().at(-1)).toBe(
    `launchctl bootstrap gui/${process.getuid!()} ${manager.file}`,
  );
  expect(manager.isEnabled()).toBe(true);
  await service.remove();
  expect([manager.isEnabled(), existsSync(manager.file)]).toEqual([false, false]);
});

describe('under Task Scheduler', () => {
  const account = { USERNAME: 'Zoë', USERDOMAIN: 'R&D' };

  test('the task is UTF-16, has no time limit, and is replaced and removed by name', async () => {
    const programs = new StandInPrograms({ schtasks: '' });
    const { home, service } = serviceOn('win32', "Zoë's 5% 家", {
      ...account,
      PATH: programs.PATH,
    });
    const { file } = service.manager;
    service.define('C:\\Program Files\\node.exe', '/R&D');
    const task = readFileSync(file, 'utf16le');
    expect(task).toMatch(/^\uFEFF<\?xml.+<UserId>R&#38;D\\Zoë<.+<ExecutionTimeLimit>PT0S</s);
    expect(task).toContain(
      `>--headless "C:\\Program Files\\node.exe" "/R&#38;D/bin/burnwhy.js" service run "${home}/service/settings.json"<`,
    );

    await service.manager.start();
    await service.remove();
    expect(
      programs.takeCalls().map((call) => call.replace('/TN Burnwhy shipper (Zoë)', 'TASK')),
    ).toEqual([
      'schtasks /End TASK',
      `schtasks /Create TASK /XML ${file} /F`,
      'schtasks /Run TASK',
      'schtasks /End TASK',
      'schtasks /Query TASK',
      'schtasks /Delete TASK /F',
    ]);
  });

  test.each(['%TEMP%', '$(Arg0)'])('%s in a path is refused before anything is written', (name) => {
    const { home, service } = serviceOn('win32', name, account);
    expect(() => service.define('node.exe', '/burnwhy')).toThrow('for a variable');
    expect(existsSync(home)).toBe(false);
  });
});

test('the start script turns to the PATH once its Node is gone, and says when Burnwhy is', () => {
  const { PATH } = new StandInPrograms({ node: `printf '%s\\n' "$HOME" "$@"` });
  const { home, service } = serviceOn('linux', AWKWARD, { PATH });
  const { startScript, settings } = service.files;
  const start = () => spawnSync(startScript, { env: {}, encoding: 'utf8' });
  service.define(join(home, 'former/node'), home);
  expect(start()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is gone') as string,
  });

  writeHome(home, [{ path: 'bin/burnwhy.js', text: '' }]);
  expect(start().stdout).toBe(`${home}\n${home}/bin/burnwhy.js\nservice\nrun\n${settings}\n`);
});

test('the service gets the variables that the shipper reads, from a private file, and no others', () => {
  const kept = { HTTPS_PROXY: 'http://ada:secret@proxy', CODEX_HOME: `/${AWKWARD}` };
  const shell = { ...kept, NODE_EXTRA_CA_CERTS: 'ca.pem', BURNWHY_TOKEN: 't', API_KEY: 'k' };
  const { service } = serviceOn('linux', 'ada', shell);
  service.define('/usr/bin/node', '/opt/burnwhy');

  const env = { LANG: 'C', BURNWHY_URL: 'http://other', CLAUDE_CONFIG_DIR: '/other' };
  adoptVariables(service.settings!.variables, env);
  expect(env).toEqual({ ...kept, LANG: 'C', NODE_EXTRA_CA_CERTS: join(process.cwd(), 'ca.pem') });
  expect(statSync(service.files.settings).mode & 0o777).toBe(0o600);
});

describe('across WSL', () => {
  const inUtf16 = (text: string) => `printf '%s\\r\\n' '${text}' | iconv -f UTF-8 -t UTF-16LE`;
  const undecided = { homes: [], declined: [] };
  const otherHome = () => writeHome(join(scratchDir(), 'Zoë B'), [new ClaudeLog('far').prompt()]);

  test("Windows is asked for this person's home", () => {
    const path = otherHome();
    const { PATH } = new StandInPrograms({
      'cmd.exe': inUtf16('USERPROFILE=C:\\Users\\Zoë B'),
      wslpath: `test "$2" = 'C:\\Users\\Zoë B' && echo '${path}'`,
    });
    const machine = {
      home: dirname(path),
      platform: 'linux',
      env: { PATH, WSL_DISTRO_NAME: 'Debian' },
    };
    expect(findFurtherHomes(machine, undecided)).toEqual([
      { path, platform: 'win32', variable: null },
    ]);
    expect(findFurtherHomes(machine, { homes: [], declined: [path] })).toEqual([]);
  });

  test('each running distribution is asked likewise', () => {
    const path = otherHome();
    const { PATH } = new StandInPrograms({
      'wsl.exe': `case $2 in --running) ${inUtf16('Debian')};; Debian) echo '${path}';; esac`,
    });
    const machine = { home: dirname(path), platform: 'win32', env: { PATH } };
    expect(findFurtherHomes(machine, undecided)).toEqual([
      { path, platform: 'linux', variable: null },
    ]);
  });
});

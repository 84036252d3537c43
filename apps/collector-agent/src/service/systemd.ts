import type { Machine } from '@burnwhy/normalize';
import { rmSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { controlBy, type Launch, type ServiceManager } from './manager';

const UNIT = 'burnwhy.service';

/** One argument of `ExecStart`, where `%` starts a specifier and `$` a variable. */
function argument(text: string): string {
  const escaped = text
    .replace(/[\\"]/g, '\\$&')
    .replace(/[%$]/g, '$&$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
  return `"${escaped}"`;
}

// The script is an argument, because systemd refuses quotes in the path of a program.
function unitOf({ startScript }: Launch): string {
  return `# Written by "burnwhy service install". Make changes with "systemctl --user edit burnwhy".
[Unit]
Description=Burnwhy shipper
StartLimitIntervalSec=0

[Service]
ExecStart=/bin/sh ${argument(startScript)}
Restart=on-failure
RestartSec=30
Nice=10
CPUSchedulingPolicy=batch
IOSchedulingClass=best-effort
IOSchedulingPriority=7

[Install]
WantedBy=default.target
`;
}

export function systemd(machine: Machine): ServiceManager {
  const moved = machine.env.XDG_CONFIG_HOME ?? '';
  const file = join(
    isAbsolute(moved) ? moved : join(machine.home, '.config'),
    'systemd/user',
    UNIT,
  );
  const { succeeds, must } = controlBy(machine, 'systemctl', '--user');
  return {
    id: 'systemd',
    file,
    definitionOf: (launch) => Buffer.from(unitOf(launch)),
    start() {
      must('daemon-reload');
      // By its path, in case systemd has another XDG_CONFIG_HOME than this shell.
      must('enable', file);
      must('restart', UNIT);
    },
    remove() {
      if (succeeds('is-active', UNIT)) must('stop', UNIT);
      succeeds('disable', UNIT);
      rmSync(file, { force: true });
      succeeds('daemon-reload');
    },
    isEnabled: () => succeeds('is-enabled', UNIT),
  };
}

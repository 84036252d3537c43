import { t } from '@burnwhy/messages';
import type { Machine } from '@burnwhy/normalize';
import { rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { controlBy, xmlText, type Launch, type ServiceManager } from './manager';

/** Task Scheduler fills in `%NAME%` and `$(NAME)`, and has no way to escape either. */
function argument(path: string): string {
  if (!/%[^%\\]+%|\$\(|"/.test(path)) return `"${path}"`;
  throw new CommandError(
    t(
      'Task Scheduler would take a part of {path} for a variable. Use a folder with a plainer name.',
      { path },
    ),
    EXIT.usage,
  );
}

// conhost keeps a console window from opening. The timed trigger restarts a shipper that has
// ended, and is ignored while one runs. Without PT0S the task would be ended after 72 hours.
function taskOf({ node, command, settingsFile }: Launch, account: string): string {
  const words = [
    '--headless',
    argument(node),
    argument(command),
    'service run',
    argument(settingsFile),
  ];
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Burnwhy shipper</Description></RegistrationInfo>
  <Triggers>
    <LogonTrigger><UserId>${xmlText(account)}</UserId></LogonTrigger>
    <TimeTrigger>
      <Repetition><Interval>PT5M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author">
      <UserId>${xmlText(account)}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>7</Priority>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>%SystemRoot%\\System32\\conhost.exe</Command>
      <Arguments>${xmlText(words.join(' '))}</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

export function taskScheduler(machine: Machine, folder: string): ServiceManager {
  const { env } = machine;
  const file = join(folder, 'task.xml');
  const user = env.USERNAME ?? userInfo().username;
  const account = env.USERDOMAIN ? `${env.USERDOMAIN}\\${user}` : user;
  // All of a machine's accounts share the names of tasks.
  const task = ['/TN', `Burnwhy shipper (${user})`];
  const { succeeds, must } = controlBy(machine, 'schtasks');
  return {
    id: 'task-scheduler',
    file,
    definitionOf: (launch) => Buffer.from(`\uFEFF${taskOf(launch, account)}`, 'utf16le'),
    start() {
      succeeds('/End', ...task);
      must('/Create', ...task, '/XML', file, '/F');
      must('/Run', ...task);
    },
    remove() {
      succeeds('/End', ...task);
      if (succeeds('/Query', ...task)) must('/Delete', ...task, '/F');
      rmSync(file, { force: true });
    },
    isEnabled: () => succeeds('/Query', ...task),
  };
}

import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { existsSync } from 'node:fs';
import { CommandError, EXIT } from '../errors';
import { commandLine } from '../hooks/command-line';
import { ownFolders } from '../machine/folders';
import { ownPackage } from '../machine/own-package';
import { readLog } from '../state/bounded-log';
import { savedConnection } from '../state/connection';
import { isShipperRunning } from '../state/lock';
import { colors, print, printable, printJson } from '../terminal/output';
import { padded } from '../terminal/width';
import { logEntrySchema } from './files';
import { adviceOn, serviceReport, stateOf } from './report';
import { Service } from './service';
import { waitUntil } from './wait-until';

/** At low priority on a busy machine, starting is slow. */
const START_MS = 30_000;
const SHOWN_LOG_ENTRIES = 5;

export async function installService(): Promise<void> {
  const folders = ownFolders();
  const service = new Service(folders);
  const { variables } = service.define(process.execPath, ownPackage().root);
  await start(service);

  const names = Object.keys(variables);
  print(
    t('Installed the service as {file}.', { file: printable(service.manager.file) }),
    ...(names.length > 0 ? [t("It keeps this shell's {names}.", { names: listed(names) })] : []),
  );
  if (!savedConnection(folders)) {
    print(t('It has no saved connection, and ships nothing until "burnwhy connect URL".'));
  } else if (await waitUntil(() => isShipperRunning(folders), START_MS)) {
    print(t('It is shipping now, and after each login. To undo: burnwhy service uninstall'));
  } else {
    print(t('It has not begun to ship yet. See "burnwhy service status".'));
  }
}

async function start({ manager, files }: Service): Promise<void> {
  try {
    await manager.start();
  } catch (error) {
    if (!(error instanceof CommandError) || manager.id !== 'systemd') throw error;
    const byHand = commandLine(['nice', files.startScript], process.platform);
    throw new CommandError(
      t(
        'Wrote {file}, but nothing was started. {reason} Where there is no systemd for this account, have this run at each login: {byHand} &',
        { file: manager.file, reason: error.message, byHand },
      ),
    );
  }
}

export async function uninstallService(): Promise<void> {
  const service = new Service(ownFolders());
  const wasInstalled = existsSync(service.files.folder) || existsSync(service.manager.file);
  await service.remove();
  print(
    wasInstalled
      ? t('Removed the service. The connection, your levels and what was sent are kept.')
      : t('The service is not installed.'),
  );
}

export async function serviceStatus({ json }: { json?: boolean }): Promise<void> {
  const report = await serviceReport(ownFolders());
  if (!report.installed || !report.running) process.exitCode = EXIT.undone;
  if (json) {
    printJson(report);
    return;
  }
  print(...[stateOf(report), ...adviceOn(report)].map(printable));
  if (!report.installed) return;

  const line = (label: string, text: string): string =>
    colors.bold(padded(label, 12)) + printable(text);
  const latest = readLog(report.log, logEntrySchema).slice(-SHOWN_LOG_ENTRIES);
  print(
    '',
    line(t('Definition'), report.file),
    line(t('Variables'), listed(report.variables) || t('none')),
    line(t('Log'), report.log),
    ...latest.map(({ at, message }) => line('', `${at} ${message}`)),
  );
}

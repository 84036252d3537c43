import { existsSync, watchFile } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { shipUntil, stopOnSignals } from '../commands/run';
import { CommandError, EXIT, systemCodeOf } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { commandIn, ownPackage } from '../machine/own-package';
import { appendToLog } from '../state/bounded-log';
import { readJsonFile } from '../state/json-file';
import { isShipperRunning } from '../state/lock';
import { divertOutput, print } from '../terminal/output';
import { VERSION } from '../version';
import { serviceFiles, settingsSchema } from './files';
import { adoptVariables } from './variables';

const TURN_MS = 2000;
const PACKAGE_CHECK_MS = 60_000;

/** What the service manager starts: `run`, with the saved variables and a log of its own. */
export async function runService(settingsFile: string): Promise<void> {
  const settings = readJsonFile(settingsFile, settingsSchema);
  if (!settings) {
    const fault = existsSync(settingsFile) ? 'is damaged' : 'is missing';
    throw new CommandError(`${settingsFile} ${fault}. Run "burnwhy service install".`, EXIT.usage);
  }
  adoptVariables(settings.variables, process.env);
  const folders = ownFolders();
  keepLog(serviceFiles(folders).log);

  const stopping = stopOnSignals();
  stopWhenReplaced(stopping);
  await waitForTurn(folders, stopping.signal);
  if (stopping.signal.aborted) return;
  const greeting = `Started Burnwhy ${VERSION} on Node ${process.versions.node}.`;
  await shipUntil(stopping.signal, { greeting, report: print });
}

/** Neither launchd nor Task Scheduler would bound a log, so the service keeps its own. */
function keepLog(file: string): void {
  function write(message: string): void {
    try {
      appendToLog(file, [{ at: new Date().toISOString(), message }]);
    } catch (error) {
      // A full disk must not end shipping.
      if (systemCodeOf(error) === null) throw error;
    }
  }
  divertOutput(write);
  process.on('uncaughtExceptionMonitor', (error) => write(error.stack ?? error.message));
}

/** Whoever upgrades or removes the package does not expect the former one to go on. */
function stopWhenReplaced(stopping: AbortController): void {
  const options = { interval: PACKAGE_CHECK_MS, persistent: false };
  watchFile(commandIn(ownPackage().root), options, () => {
    print('Burnwhy has been replaced or removed. Stopping, to be started afresh.');
    process.exitCode = EXIT.undone;
    stopping.abort();
  });
}

async function waitForTurn(folders: Folders, stop: AbortSignal): Promise<void> {
  if (!(await isShipperRunning(folders))) return;
  print('Another shipper is at work. Waiting for it to end.');
  while (!stop.aborted && (await isShipperRunning(folders))) await sleep(TURN_MS);
}

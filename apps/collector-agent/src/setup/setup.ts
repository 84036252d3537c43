import { t } from '@burnwhy/messages';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { connectAndShowPlan } from '../commands/connect';
import { doctor } from '../commands/doctor';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';
import { init } from '../hooks/commands';
import { Installation } from '../hooks/installation';
import { ownFolders, type Folders } from '../machine/folders';
import { addFurtherHome, declineFurtherHome, readFurtherHomes } from '../machine/further-homes';
import { findStores, thisMachine } from '../machine/stores';
import { installService } from '../service/commands';
import { ServerClient } from '../shipping/server-client';
import { savedConnection } from '../state/connection';
import { canAsk, confirm } from '../terminal/confirm';
import { print, warn } from '../terminal/output';
import { findFurtherHomes } from './find-homes';
import { describeHome } from './homes';

interface SetupOptions {
  token?: string;
  yes?: boolean;
  service: boolean;
  hook: boolean;
  homes: boolean;
}

type Ask = (question: string) => Promise<boolean>;

export async function setup(url: string, options: SetupOptions): Promise<void> {
  const folders = ownFolders();
  const isAgreed = options.yes === true || !canAsk();
  const ask: Ask = isAgreed ? () => Promise.resolve(true) : confirm;

  // Before connecting, which shows what will be sent from all of them.
  if (options.homes) await offerFurtherHomes(folders, ask);
  const { token = '' } = options;
  await connectAndShowPlan(url, token === '' ? await tokenStillGood(folders, url) : token, {
    shipsUnasked: isAgreed && options.service,
  });
  print('');

  const failures = options.hook ? await failuresOf(installHooks) : [];
  if (options.service && (await ask(t('Ship this now, and from then on in the background?')))) {
    failures.push(...(await failuresOf(installService)));
  } else {
    print(t('The service was left as it is. "burnwhy service install" starts it.'));
  }
  print('');
  await doctor({});
  // Last, where they are seen.
  for (const failure of failures) warn(failure);
  if (failures.length > 0) process.exitCode = EXIT.undone;
}

async function offerFurtherHomes(folders: Folders, ask: Ask): Promise<void> {
  for (const home of findFurtherHomes(thisMachine(), readFurtherHomes(folders))) {
    const described = describeHome(home);
    if (await ask(t('Also read {described}?', { described }))) {
      addFurtherHome(folders, home);
      print(t('Now also reading {described}. To undo: burnwhy homes remove PATH', { described }));
    } else {
      declineFurtherHome(folders, home.path);
    }
  }
}

/** Setting up again must not need another approval, nor leave a second device on the server. */
async function tokenStillGood(folders: Folders, url: string): Promise<string | undefined> {
  let saved;
  try {
    saved = savedConnection(folders);
  } catch (error) {
    // Connecting replaces a damaged file.
    if (!(error instanceof CommandError)) throw error;
  }
  if (saved?.url !== url) return undefined;
  const { kind } = await new ServerClient(saved).fetchPolicy();
  return kind === 'refused' ? undefined : saved.token;
}

/** Only for agents that are here, so that no folder appears for one that is not. */
function installHooks(): void {
  for (const { dialect, sources } of findStores()) {
    const file = Installation.of(dialect)?.file;
    if (file && (sources.length > 0 || existsSync(dirname(file)))) init(dialect.id, {});
  }
}

/** A step that fails does not keep the others from being done. */
async function failuresOf(step: () => void | Promise<void>): Promise<string[]> {
  try {
    await step();
    return [];
  } catch (error) {
    if (!(error instanceof CommandError) && systemCodeOf(error) === null) throw error;
    return [messageOf(error)];
  }
}

import { sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CommandError } from '../errors';
import type { Folders } from '../machine/folders';
import { ownPackage } from '../machine/own-package';
import { findStores, sourcesOf } from '../machine/stores';
import { fetchRelease } from '../setup/release';
import { required } from '../shipping/retry';
import { ServerClient } from '../shipping/server-client';
import { Checkpoints } from '../state/checkpoints';
import { readConnection } from '../state/connection';
import { quarantineFile } from '../state/quarantine';
import { recordCount } from '../views/counts';
import { plainHttpWarning } from '../views/shipping-wording';
import type { Check, Section } from './section';

const WAIT_MS = 5000;

export const connectionSection: Section = {
  id: 'connection',
  title: t('Server'),
  async check(folders) {
    const connection = readConnection(folders);
    if (!connection)
      return [{ outcome: 'warning', message: t('Not connected, so nothing is sent.') }];
    const { email, destination } = required(
      await new ServerClient(connection).fetchPolicy(WAIT_MS),
    );
    const checks: Check[] = [
      {
        outcome: 'ok',
        message: t('{url} knows this device as {email}.', { url: connection.url, email }),
      },
      ...rejectionChecks(folders, destination),
      ...(await releaseChecks(connection.url)),
    ];
    const warning = plainHttpWarning(connection.url);
    return warning ? [...checks, { outcome: 'warning', message: warning }] : checks;
  },
};

function rejectionChecks(folders: Folders, destination: string): Check[] {
  const checkpoints = new Checkpoints(folders, destination);
  const sources = sourcesOf(findStores());
  const rejected = sumOf(sources, ({ source }) => checkpoints.read(source.path)?.rejected ?? 0);
  if (rejected === 0) return [];
  const message = t(
    'It rejected {records}, so its figures may fall short. {file} has the reasons, and "burnwhy sync --all" sends them again.',
    { records: recordCount(rejected), file: quarantineFile(folders) },
  );
  return [{ outcome: 'warning', message }];
}

async function releaseChecks(url: string): Promise<Check[]> {
  try {
    const { version, build } = await fetchRelease(url, WAIT_MS);
    const own = ownPackage();
    if (build === own.build) return [];
    const advice = own.isShipperAlone ? ` ${t('"burnwhy update" installs it.')}` : '';
    const message =
      t('It offers another shipper than this one: {version} (build {build}).', { version, build }) +
      advice;
    return [{ outcome: 'note', message }];
  } catch (error) {
    // Shipping does not depend on the offer.
    if (error instanceof CommandError) return [];
    throw error;
  }
}

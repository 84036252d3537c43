import { t } from '@burnwhy/messages';
import { CommandError } from '../errors';
import { ownPackage } from '../machine/own-package';
import { fetchRelease } from '../setup/release';
import { required } from '../shipping/retry';
import { ServerClient } from '../shipping/server-client';
import { readConnection } from '../state/connection';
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
    const { email } = required(await new ServerClient(connection).fetchPolicy(WAIT_MS));
    const checks: Check[] = [
      {
        outcome: 'ok',
        message: t('{url} knows this device as {email}.', { url: connection.url, email }),
      },
      ...(await releaseChecks(connection.url)),
    ];
    const warning = plainHttpWarning(connection.url);
    return warning ? [...checks, { outcome: 'warning', message: warning }] : checks;
  },
};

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

import { listed, sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { existsSync } from 'node:fs';
import type { Folders } from '../machine/folders';
import { ownPackage } from '../machine/own-package';
import { isShipperRunning } from '../state/lock';
import type { ServiceSettings } from './files';
import type { ServiceManager } from './manager';
import { Service } from './service';
import { variablesToKeep } from './variables';

export interface ServiceReport {
  installed: boolean;
  /** The service manager will start it at the next login. */
  enabled: boolean;
  /** Some shipper is at work, be it the service or one that was started by hand. */
  running: boolean;
  manager: ServiceManager['id'];
  file: string;
  log: string;
  /** Their names only: a value may hold a password. */
  variables: string[];
  /** What installing it again would mend. */
  outdated: string[];
}

export async function serviceReport(folders: Folders): Promise<ServiceReport> {
  const service = new Service(folders);
  const { settings, manager, files } = service;
  return {
    installed: settings !== null,
    enabled: settings !== null && manager.isEnabled(),
    running: await isShipperRunning(folders),
    manager: manager.id,
    file: manager.file,
    log: files.log,
    variables: Object.keys(settings?.variables ?? {}),
    outdated: settings ? outdatedIn(settings, service) : [],
  };
}

function outdatedIn(settings: ServiceSettings, service: Service): string[] {
  const { node, root, variables: saved } = settings;
  const present = variablesToKeep(process.env);
  const changed = Object.keys({ ...saved, ...present }).filter(
    (name) => saved[name] !== present[name],
  );
  const findings: [applies: boolean, message: string][] = [
    [
      !service.isDefinedBy(settings),
      t('{file} is missing or has been changed.', { file: service.manager.file }),
    ],
    [!existsSync(node), t('The Node that it was installed with is gone: {node}.', { node })],
    [
      root !== ownPackage().root,
      t('It runs another copy of Burnwhy than this one: {root}.', { root }),
    ],
    [
      changed.length > 0,
      t('It has other values than this shell for {changed}.', { changed: listed(changed) }),
    ],
  ];
  return findings.filter(([applies]) => applies).map(([, message]) => message);
}

/** How it stands, in a sentence. */
export function stateOf({ installed, enabled, running, manager }: ServiceReport): string {
  if (!installed) {
    return running
      ? t('The service is not installed, but a shipper is running.')
      : t(
          'The service is not installed. "burnwhy service install" keeps shipping in the background.',
        );
  }
  if (!enabled) {
    return running
      ? t('A shipper is running, but {manager} will not start it at the next login.', { manager })
      : t('The service is not running, and {manager} will not start it at the next login.', {
          manager,
        });
  }
  return running
    ? t('The service is running, and starts at each login.')
    : t('The service is installed, but not running.');
}

export function adviceOn({ outdated }: ServiceReport): string[] {
  return outdated.map((finding) => sentences(finding, t('"burnwhy service install" renews it.')));
}

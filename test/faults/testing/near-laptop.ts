import { homedir } from 'node:os';
import { ownFolders } from '../../../apps/collector-agent/src/machine/folders';
import { findStores, sourcesOf } from '../../../apps/collector-agent/src/machine/stores';
import { Courier } from '../../../apps/collector-agent/src/shipping/courier';
import { Shipper } from '../../../apps/collector-agent/src/shipping/shipper';
import { Watch } from '../../../apps/collector-agent/src/shipping/watch';
import {
  requireConnection,
  saveConnection,
} from '../../../apps/collector-agent/src/state/connection';
import type { Teammate } from '../../../apps/api/test/support/server';
import type { HomeFile } from '../../../fixtures/testing/log';
import { cleanEnv } from '../../support/environment';
import { Laptop } from '../../support/laptop';

const KEPT_VARIABLES = ['BURNWHY_TEST_RUN', 'JEST_WORKER_ID', 'NODE_ENV'];

/** Every such laptop has this key, so that their records can be compared, fingerprints and all. */
const DEVICE = { path: 'burnwhy/device.json', text: JSON.stringify({ key: 'ab'.repeat(32) }) };

/**
 * A connected laptop whose shipper can also run in the test's own process, at a fraction of a
 * command's cost. It then takes over the environment, so only one may ship at a time.
 */
export class NearLaptop extends Laptop {
  /** What its watches have reported. */
  readonly news: string[] = [];

  constructor(
    url: string,
    readonly owner: Teammate,
    ...files: HomeFile[]
  ) {
    super(DEVICE, ...files);
    this.moveTo(url);
  }

  moveTo(url: string) {
    const token = this.owner.shipToken.authorization.replace('Bearer ', '');
    saveConnection(this.enter(), { url, token });
  }

  /** Jest's environment puts the variables back after the suite. */
  enter() {
    const env = cleanEnv(this.home, { BURNWHY_HOME: this.burnwhyHome });
    for (const name of Object.keys(process.env)) {
      if (!KEPT_VARIABLES.includes(name)) Reflect.deleteProperty(process.env, name);
    }
    Object.assign(process.env, env);
    if (homedir() !== this.home) throw new Error('The shipper would read the real home.');
    return ownFolders();
  }

  /** As `burnwhy sync`. Unless told otherwise, the first failure ends it. */
  async sync(retryForMs = 0) {
    const folders = this.enter();
    const patience = { forMs: retryForMs, onRetry: () => undefined };
    const courier = await Courier.open(folders, requireConnection(folders), patience);
    const shipper = new Shipper(folders, courier);
    return shipper.ship(shipper.pending(sourcesOf(findStores())));
  }

  /** As `burnwhy run`, which looks for changes each time that the result is called. */
  watch() {
    const ignore = () => undefined;
    const events = {
      onProblem: (message: string) => this.news.push(message),
      onLostData: () => this.news.push('lost data'),
      onShipped: ignore,
      onPolicyChange: ignore,
      onPause: ignore,
    };
    const watch = new Watch(this.enter(), events, new AbortController().signal);
    return async () => {
      this.enter();
      // No wait means that it has to start over.
      while ((await watch.poll()) === 0);
    };
  }
}

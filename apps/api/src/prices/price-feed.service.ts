import { parsePriceCatalog, type PriceCatalog } from '@burnwhy/costs';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { CONFIG, type Config } from '../config/config';
import { Log } from '../logging/log';
import { repeat, type Repetition } from '../scheduling/repeat';
import { PriceFeedRepository } from './price-feed.repository';

const HOUR_MS = 3_600_000;
const MAX_AGE_MS = 24 * HOUR_MS;
const TIMEOUT_MS = 60_000;
const MAX_BYTES = 32 * 1024 * 1024;

async function download(url: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, {
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  });
  if (!response.ok || !response.body) throw new Error(`The feed answered ${response.status}`);

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`The feed is larger than ${MAX_BYTES} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Keeps a copy of the price feed no older than a day, if BURNWHY_PRICE_REFRESH is on. */
@Injectable()
export class PriceFeedService implements OnApplicationBootstrap, OnModuleDestroy {
  private checks?: Repetition;

  constructor(
    private readonly feed: PriceFeedRepository,
    @Inject(CONFIG) private readonly config: Config,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const url = this.config.priceFeedUrl;
    if (!url) return;
    this.checks = repeat(
      HOUR_MS,
      (signal) => this.refreshIfStale(url, signal),
      (error) => this.log.warn('Could not refresh prices; keeping the last good ones', error),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.checks?.stop();
  }

  /** Undefined means the bundled prices. A copy that is no longer refreshed is not used. */
  async catalog(): Promise<PriceCatalog | undefined> {
    const body = this.config.priceFeedUrl && (await this.feed.body());
    if (!body) return undefined;
    try {
      return parsePriceCatalog(JSON.parse(body));
    } catch (error) {
      // Another version of Burnwhy saved it. That must not stop all analysis.
      this.log.warn('Cannot read the stored price feed; using the bundled prices', error);
      return undefined;
    }
  }

  private async refreshIfStale(url: string, signal: AbortSignal): Promise<void> {
    const fetchedAt = await this.feed.fetchedAt();
    if (fetchedAt && Date.now() - fetchedAt.getTime() < MAX_AGE_MS) return;

    const body = await download(url, signal);
    // Throws before a bad copy can replace a good one.
    parsePriceCatalog(JSON.parse(body));
    this.log.info('Refreshed prices', { changed: await this.feed.save(body) });
  }
}

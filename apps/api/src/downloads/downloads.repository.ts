import { type ShipperRelease, shipperReleaseSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Inject, Injectable, NotFoundException } from '@nestjs/common';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CONFIG, type Config } from '../config/config';

/** The files that scripts/pack-shipper.js makes. */
@Injectable()
export class DownloadsRepository {
  private held: { integrity: string; tarball: Buffer } | null = null;

  constructor(@Inject(CONFIG) private readonly config: Config) {}

  async release(): Promise<ShipperRelease> {
    return shipperReleaseSchema.parse(JSON.parse(String(await this.read('shipper.json'))));
  }

  /** One copy serves all who ask, however many and however slowly they read. */
  async tarball(): Promise<Buffer> {
    const { integrity } = await this.release();
    if (this.held?.integrity !== integrity) {
      this.held = { integrity, tarball: await this.read('shipper.tgz') };
    }
    return this.held.tarball;
  }

  private async read(name: string): Promise<Buffer> {
    try {
      return await readFile(join(this.config.downloadsDir, name));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      throw new NotFoundException(t('This server was built without the shipper.'));
    }
  }
}

import {
  SHIPPER_RELEASE_PATH,
  SHIPPER_TARBALL_PATH,
  type ShipperRelease,
  shipperReleaseSchema,
} from '@burnwhy/contract';
import { Controller, Get, Header, StreamableFile } from '@nestjs/common';
import { Allow } from '../auth/access';
import { Replies } from '../http/openapi';
import { DownloadsRepository } from './downloads.repository';

/** Open to anyone, since npm brings no credential, and the shipper holds nothing of the team's. */
@Controller()
export class DownloadsController {
  constructor(private readonly downloads: DownloadsRepository) {}

  @Get(SHIPPER_RELEASE_PATH)
  @Allow('anyone')
  @Header('cache-control', 'no-store')
  @Replies("The version and checksum of this server's shipper", shipperReleaseSchema)
  release(): Promise<ShipperRelease> {
    return this.downloads.release();
  }

  @Get(SHIPPER_TARBALL_PATH)
  @Allow('anyone')
  @Header('cache-control', 'no-store')
  @Replies("This server's shipper, as an npm package", 'application/gzip')
  async tarball(): Promise<StreamableFile> {
    return new StreamableFile(await this.downloads.tarball(), { type: 'application/gzip' });
  }
}
